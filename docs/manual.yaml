# `npm run manual` builds this manual as a site, with the reference of changebook's own library.
content: ../.cache/manual
keepTexts: false
packages:
  - source: ..
docs:
  folder: .
  nav:
    - index.md
    - Tutorials: [for-upgraders.md, for-maintainers.md, getting-started.md]
    - Using a library: [notes.md, flags.md, upgrade.md, impact.md]
    - Releasing a library: [changelog.md, check.md, written-notes.md]
    - The site:
        - site.md
        - project-docs.md
        - guides.md
        - reference.md
        - releases.md
        - upgrade-guide.md
        - search.md
        - feeds.md
        - twins.md
        - hosting.md
    - What is read: [sources.md, python.md, typescript.md, schemas.md, patches.md]
    - Look up: [commands.md, config.md, library.md, content.md, limits.md, figures.md, architecture.md]
site:
  title: changebook
