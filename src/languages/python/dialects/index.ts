import type { PythonDialect } from "../reader/dialect.ts";
import { pulumi } from "./pulumi/index.ts";

export const PYTHON_DIALECTS: PythonDialect[] = [pulumi];
