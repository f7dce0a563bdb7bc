import type { ComparedLanguage } from "../compare/edge.ts";
import type { ContentLanguage } from "../content/language.ts";
import type { ProjectReader } from "../impact/dependents.ts";
import type { Usage } from "../impact/frontend.ts";
import type { LanguageId } from "../model/snapshot.ts";
import type { Source } from "../site/diff/source.ts";
import type { Pages } from "../site/language.ts";
import type { Ecosystem } from "../sources/ecosystem.ts";

/** All that is known of a language. Each stage declares the part that it asks for. */
export interface Language extends ComparedLanguage, ContentLanguage {
  id: LanguageId;
  /** As messages and pages call it. */
  name: string;
  /** For diffs of its files. Missing where they are JSON, YAML or plain text. */
  source?: Source;
  pages: Pages;
  /** Missing where its files are not published as packages. */
  ecosystem?: Ecosystem;
  /** Reads a user's code. Missing where no code is written against it. */
  usage?(): Promise<Usage>;
  /** Reads what a user's project depends on. */
  dependents?(): Promise<ProjectReader>;
}
