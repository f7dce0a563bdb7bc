export interface SiteSettings {
  /** The content folder. */
  content: string;
  title?: string;
  description?: string;
}
