import type { Rule } from "../rule.ts";
import { abstractChanged } from "./abstract-changed.ts";
import { addressChanged } from "./address-changed.ts";
import { asyncChanged } from "./async-changed.ts";
import { baseAdded } from "./base-added.ts";
import { baseRemoved } from "./base-removed.ts";
import { commandChanged } from "./command-changed.ts";
import { constraintChanged } from "./constraint-changed.ts";
import { constraintRelaxed } from "./constraint-relaxed.ts";
import { constraintTightened } from "./constraint-tightened.ts";
import { constructionChanged } from "./construction-changed.ts";
import { deepImportsClosed } from "./deep-imports-closed.ts";
import { defaultChanged } from "./default-changed.ts";
import { dependencyAdded } from "./dependency-added.ts";
import { dependencyChanged } from "./dependency-changed.ts";
import { dependencyRemoved } from "./dependency-removed.ts";
import { deprecated } from "./deprecated.ts";
import { docsChanged } from "./docs-changed.ts";
import { engineChanged } from "./engine-changed.ts";
import { enumValueAdded } from "./enum-value-added.ts";
import { environmentChanged } from "./environment-changed.ts";
import { extraChanged } from "./extra-changed.ts";
import { extraDependencyChanged } from "./extra-dependency-changed.ts";
import { featureChanged } from "./feature-changed.ts";
import { firstInputAdded } from "./first-input-added.ts";
import { kindChanged } from "./kind-changed.ts";
import { labelChanged } from "./label-changed.ts";
import { licenseChanged } from "./license-changed.ts";
import { madeOptional } from "./made-optional.ts";
import { madeRequired } from "./made-required.ts";
import { madeTypeOnly } from "./made-type-only.ts";
import { mediaTypeChanged } from "./media-type-changed.ts";
import { memberAdded } from "./member-added.ts";
import { memberRemoved } from "./member-removed.ts";
import { moduleFormatChanged } from "./module-format-changed.ts";
import { namespaceDeprecated } from "./namespace-deprecated.ts";
import { overloadDeprecated } from "./overload-deprecated.ts";
import { overloadRemoved } from "./overload-removed.ts";
import { parameterAdded } from "./parameter-added.ts";
import { parameterMoved } from "./parameter-moved.ts";
import { parameterPassingRelaxed } from "./parameter-passing-relaxed.ts";
import { parameterPassingRestricted } from "./parameter-passing-restricted.ts";
import { parameterRemoved } from "./parameter-removed.ts";
import { pathAdded } from "./path-added.ts";
import { pathRedirected } from "./path-redirected.ts";
import { pathRemoved } from "./path-removed.ts";
import { peerChanged } from "./peer-changed.ts";
import { protectedChanged } from "./protected-changed.ts";
import { readonlyChanged } from "./readonly-changed.ts";
import { replacementChanged } from "./replacement-changed.ts";
import { requiredMemberAdded } from "./required-member-added.ts";
import { requiredParameterAdded } from "./required-parameter-added.ts";
import { responseChanged } from "./response-changed.ts";
import { runtimeChanged } from "./runtime-changed.ts";
import { secretChanged } from "./secret-changed.ts";
import { securityChanged } from "./security-changed.ts";
import { serversChanged } from "./servers-changed.ts";
import { servingChanged } from "./serving-changed.ts";
import { stabilityChanged } from "./stability-changed.ts";
import { staticChanged } from "./static-changed.ts";
import { storageChanged } from "./storage-changed.ts";
import { subpathRemoved } from "./subpath-removed.ts";
import { symbolAdded } from "./symbol-added.ts";
import { symbolMoved } from "./symbol-moved.ts";
import { symbolRemoved } from "./symbol-removed.ts";
import { symbolUnlisted } from "./symbol-unlisted.ts";
import { tokenAliasChanged } from "./token-alias-changed.ts";
import { tokenChanged } from "./token-changed.ts";
import { twinAdded } from "./twin-added.ts";
import { typeChanged } from "./type-changed.ts";
import { typeDeclared } from "./type-declared.ts";
import { typeFixed } from "./type-fixed.ts";
import { typeNarrowed } from "./type-narrowed.ts";
import { typeParametersChanged } from "./type-parameters-changed.ts";
import { typeTwinAccepted } from "./type-twin-accepted.ts";
import { typeTwinSwapped } from "./type-twin-swapped.ts";
import { typeWidened } from "./type-widened.ts";
import { undeprecated } from "./undeprecated.ts";
import { valueChanged } from "./value-changed.ts";
import { wireNameChanged } from "./wire-name-changed.ts";

/** Among the rules of one facet, the more particular stands first. */
export const RULES: readonly Rule[] = [
  symbolUnlisted,
  symbolRemoved,
  twinAdded,
  symbolAdded,
  symbolMoved,
  pathRemoved,
  pathAdded,
  pathRedirected,
  kindChanged,
  responseChanged,
  mediaTypeChanged,
  memberRemoved,
  enumValueAdded,
  requiredMemberAdded,
  memberAdded,
  firstInputAdded,
  parameterRemoved,
  requiredParameterAdded,
  parameterAdded,
  parameterMoved,
  parameterPassingRelaxed,
  parameterPassingRestricted,
  madeRequired,
  madeOptional,
  defaultChanged,
  valueChanged,
  typeDeclared,
  typeFixed,
  typeTwinAccepted,
  typeTwinSwapped,
  typeWidened,
  typeNarrowed,
  typeChanged,
  constraintTightened,
  constraintRelaxed,
  constraintChanged,
  securityChanged,
  serversChanged,
  addressChanged,
  labelChanged,
  servingChanged,
  storageChanged,
  featureChanged,
  replacementChanged,
  overloadRemoved,
  asyncChanged,
  staticChanged,
  readonlyChanged,
  abstractChanged,
  typeParametersChanged,
  protectedChanged,
  constructionChanged,
  madeTypeOnly,
  baseRemoved,
  baseAdded,
  secretChanged,
  wireNameChanged,
  environmentChanged,
  tokenChanged,
  tokenAliasChanged,
  deprecated,
  namespaceDeprecated,
  overloadDeprecated,
  undeprecated,
  stabilityChanged,
  docsChanged,
  runtimeChanged,
  engineChanged,
  moduleFormatChanged,
  subpathRemoved,
  deepImportsClosed,
  peerChanged,
  licenseChanged,
  commandChanged,
  extraChanged,
  extraDependencyChanged,
  dependencyAdded,
  dependencyRemoved,
  dependencyChanged,
];
