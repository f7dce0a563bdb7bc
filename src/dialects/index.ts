import type { PythonDialect } from "../readers/python/dialect.ts";
import { pulumi } from "./pulumi/index.ts";

export const PYTHON_DIALECTS: PythonDialect[] = [pulumi];
