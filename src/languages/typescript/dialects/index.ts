import type { TypeScriptDialect } from "../reader/dialect.ts";
import { pulumiOnNpm } from "./pulumi/index.ts";
import { RUNTIME } from "./pulumi/types.ts";

export const TYPESCRIPT_DIALECTS: TypeScriptDialect[] = [pulumiOnNpm];

/** The packages whose types a dialect knows by name, so that they need not be read. */
export const KNOWN_PACKAGES = [RUNTIME];
