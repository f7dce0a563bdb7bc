import { firstPart, idParts, isDotted, lastPart, splitPath } from "../../../../model/id.ts";
import {
  type Assignment,
  asKind,
  type ClassStatement,
  type Expression,
  type FunctionStatement,
  headOf,
  type Import,
  type Statement,
} from "../syntax/outline.ts";
import { type LiveStatement, liveStatements } from "./branches.ts";
import { classMadeBy } from "./functional.ts";

export interface Module {
  kind: "module";
  name: string;
  isPackage: boolean;
  /** Its stub, or else its source or binary. Empty for a namespace package. */
  file: string;
  docs?: string;
  scope: Scope;
  /** Names that `del` took away, which the statements before it could still use. */
  deleted: Scope;
  /** The statements that run, those of its source before those of its stub. */
  statements: LiveStatement[];
  /** The full names of the modules from which it imports `*`. */
  starSources: string[];
  hasStub: boolean;
  /** Why nothing is known of what it holds. */
  unreadable?: string;
  /** It may hold names that no statement shows. */
  dynamic: boolean;
  /** Why it may answer for any name at all. */
  open?: string;
  /** Its `__all__`. Not `complete` where part of it is worked out at run time. */
  listed?: { names: Set<string>; complete: boolean };
}

/** Where a name is written, which decides what it means. */
export interface BindingPlace {
  module: Module;
  owner?: ClassDefinition;
}

interface Bound extends BindingPlace {
  name: string;
  file: string;
  /** The index of its statement. */
  position: number;
  conditional?: boolean;
  /** Only type checkers see it. */
  typeOnly?: boolean;
  /** The source binds it, and the module's stub has the say. */
  behindStub?: boolean;
  /** Served by the module's `__getattr__`, with this deprecation warning if any. */
  lazy?: { deprecated?: string };
}

export interface ClassDefinition extends Bound {
  kind: "class";
  statement: ClassStatement;
  scope: Scope;
  /** What `declaresNames` found. */
  declaresNames: boolean | undefined;
}

export interface FunctionDefinition extends Bound {
  kind: "function";
  /** Overloads and their implementation, or a property's getter and setter. */
  statements: FunctionStatement[];
}

export interface VariableDefinition extends Bound {
  kind: "variable";
  statement: Assignment;
}

/** A name that exists, or may, in a part of the package that cannot be read. */
export interface UnknownDefinition extends Bound {
  kind: "unknown";
  reason: string;
}

export interface ImportBinding extends Bound {
  kind: "import";
  /** The full name of the module. */
  from: string;
  /** Missing where the module itself is bound. */
  imported?: string;
  statement: Import;
}

export type Definition = ClassDefinition | FunctionDefinition | VariableDefinition | UnknownDefinition;
export type Binding = Definition | ImportBinding;

/** Each name's bindings. The first is the one that holds; the others came before it or stand in another branch. */
export type Scope = Map<string, Binding[]>;

/** What a name means. An `external` name is a full one, such as `pathlib.Path` or `builtins.int`. */
export type Target = Definition | Module | { kind: "external"; name: string };

export function isPrivate(path: string): boolean {
  return path.startsWith("_") || path.includes("._");
}

/** The full name of the module that an import names. */
export function absoluteName(written: string, module: Module): string {
  const dots = written.length - written.replace(/^\.+/, "").length;
  if (!dots) return written;
  const parts = idParts(module.name);
  const base = parts.slice(0, Math.max(0, parts.length - dots + (module.isPackage ? 1 : 0)));
  return [...base, written.slice(dots)].filter(Boolean).join(".");
}

/** Of a name that is bound over and over, only the last bindings can matter. */
const MOST_DUPLICATES = 1000;

export function bindAll(scope: Scope, statements: LiveStatement[], place: BindingPlace): void {
  const { module, owner } = place;
  statements.forEach(({ statement, file, behindStub, typeOnly, conditional }, position) => {
    if (statement.kind === "delete") {
      if (!owner) module.deleted.set(statement.name, scope.get(statement.name) ?? []);
      scope.delete(statement.name);
    }
    if (statement.kind === "assign" && !owner) addToClass(scope, statement, file);
    const binding = bindingOf(statement, { module, owner, file, position, behindStub, typeOnly, conditional });
    if (!binding) return;

    const earlier = scope.get(binding.name);
    const last = earlier?.[0];
    if (!last) scope.set(binding.name, [binding]);
    else if (last.file !== file || !absorbs(last, binding)) {
      const others = earlier.slice(0, MOST_DUPLICATES);
      scope.set(binding.name, isFallback(binding, last) ? [...others, binding] : [binding, ...others]);
    }
  });
}

/** `if not ssl: Connection = Unavailable` stands in for a definition, which is what users get where all is well. */
function isFallback(next: Binding, last: Binding): boolean {
  const isDefinition = (last.kind === "class" || last.kind === "function") && !last.conditional;
  return isDefinition && last.file === next.file && next.kind === "variable" && next.conditional === true;
}

/** `Cart.empty = …` after a class gives it a member, as a line in its body would. */
function addToClass(scope: Scope, statement: Assignment, file: string): void {
  const [outer, name] = typeof statement.target === "string" ? splitPath(statement.target) : ["", ""];
  const [owner] = scope.get(outer) ?? [];
  if (owner?.kind !== "class" || owner.file !== file || owner.scope.has(name)) return;
  const member: Assignment = { ...statement, target: name };
  const position = owner.statement.body.length;
  // A new statement, so that the class is not taken for one that an earlier release had.
  owner.statement = { ...owner.statement, body: [...owner.statement.body, member] };
  owner.scope.set(name, [{ kind: "variable", module: owner.module, owner, file, position, name, statement: member }]);
}

export function bindingOf(statement: Statement, at: Omit<Bound, "name">): Binding | undefined {
  switch (statement.kind) {
    case "import": {
      if (statement.name === "*") return undefined;
      const { name: imported, as } = statement;
      const full = absoluteName(statement.module, at.module);
      const from = imported || as ? full : firstPart(full);
      return { kind: "import", ...at, name: as ?? imported ?? from, from, imported, statement };
    }
    case "class": {
      const owner: ClassDefinition = {
        kind: "class",
        ...at,
        name: statement.name,
        statement,
        scope: new Map(),
        declaresNames: undefined,
      };
      bindAll(owner.scope, liveStatements(statement.body, { file: at.file }), { module: at.module, owner });
      return owner;
    }
    case "function": {
      // Written out, since a spread is slow and most bindings are functions.
      const { module, owner, file, position, behindStub, typeOnly, conditional } = at;
      const [name, statements] = [statement.name, [statement]];
      return { kind: "function", module, owner, file, position, behindStub, typeOnly, conditional, name, statements };
    }
    case "assign": {
      const name = statement.target;
      if (typeof name !== "string" || isDotted(name)) return undefined;
      const made = classMadeBy(name, statement.value, statement.docs);
      return made ? bindingOf(made, at) : { kind: "variable", ...at, name, statement };
    }
    default:
      return undefined;
  }
}

/** Adds a statement to the definition before it, where the two are parts of one thing. */
function absorbs(last: Binding, next: Binding): boolean {
  if (last.kind === "function" && next.kind === "function") {
    const continues =
      last.statements.at(-1)?.decorators.some((decorator) => /overload$/.test(writtenName(decorator))) ||
      next.statements[0]?.decorators.some((decorator) => writtenName(decorator).startsWith(`${last.name}.`));
    if (continues) last.statements = last.statements.concat(next.statements);
    return Boolean(continues);
  }
  if (next.kind !== "variable") return false;
  const { value, annotation, docs } = next.statement;
  if (last.kind === "variable") {
    const { statement } = last;
    next.statement = {
      ...next.statement,
      annotation: annotation ?? statement.annotation,
      value: value ?? statement.value,
      docs: docs ?? statement.docs,
    };
    return false;
  }
  // `f = wrap(f)` is a decorator in its old spelling.
  const decorators: Expression[] = [];
  let wrapped = value;
  for (let call = asKind(wrapped, "call"); call; call = asKind(wrapped, "call")) {
    decorators.push(call.items.length > 1 ? { ...call, items: call.items.slice(1) } : call.of);
    wrapped = call.items[0];
  }
  if (wrapped !== last.name) return value === undefined;
  if (last.kind === "class")
    last.statement = { ...last.statement, decorators: [...decorators, ...last.statement.decorators] };
  // A property's setter is not a decorator's argument; the assignment is read as a whole.
  if (last.kind !== "function" || (last.owner && decorators.some((each) => asKind(each, "call"))))
    return last.kind === "class";
  last.statements = last.statements.map((each) => ({ ...each, decorators: [...decorators, ...each.decorators] }));
  return true;
}

function writtenName(decorator: Expression): string {
  const head = headOf(decorator);
  return typeof head === "string" ? head : "";
}

/** `__enter__`, but not `__mangled`. */
export function isDunder(path: string): boolean {
  return /^__\w+__$/.test(lastPart(path));
}
