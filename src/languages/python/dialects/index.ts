import { pulumiNpmFragments } from "../../typescript/dialects/pulumi/fragments.ts";
import { pulumiOnNpm } from "../../typescript/dialects/pulumi/index.ts";
import type { FragmentDialect as TypeScriptFragmentDialect } from "../../typescript/fragments/dialect.ts";
import type { TypeScriptDialect } from "../../typescript/reader/dialect.ts";
import type { FragmentDialect } from "../fragments/dialect.ts";
import type { PythonDialect } from "../reader/dialect.ts";
import { pulumiFragments } from "./pulumi/fragments/index.ts";
import { pulumi } from "./pulumi/index.ts";

export const PYTHON_DIALECTS: PythonDialect[] = [pulumi];

export const PYTHON_FRAGMENT_DIALECTS: FragmentDialect[] = [pulumiFragments];

export const TYPESCRIPT_DIALECTS: TypeScriptDialect[] = [pulumiOnNpm];

export const TYPESCRIPT_FRAGMENT_DIALECTS: TypeScriptFragmentDialect[] = [pulumiNpmFragments];
