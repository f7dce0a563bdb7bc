/** Sentences that the generator writes for every symbol of a sort, and that say nothing of this one. */
const BOILERPLATE =
  /^(?:The set of arguments for constructing an? \S+ resource\.|Create an? \S+ resource with the given unique name, props, and options\.|Input properties used for looking up and filtering \S+ resources\.|A collection of arguments for invoking \S+\.|A collection of values returned by \S+\.|Use this data source to access information about an existing resource\.)\s*/;

export function withoutBoilerplate(docs: string | undefined): string | undefined {
  return docs?.replace(BOILERPLATE, "") || undefined;
}
