import type { TypeScriptDialect } from "../reader/dialect.ts";
import { pulumiOnNpm } from "./pulumi/index.ts";

export const TYPESCRIPT_DIALECTS: TypeScriptDialect[] = [pulumiOnNpm];
