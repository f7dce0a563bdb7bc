// What the generator writes only into a resource's code. Its lines are regular enough to be matched.

import { nonEmpty, withoutUndefined } from "../../../../model/facts.ts";
import { byText, distinct } from "../../../../model/order.ts";
import type { Files } from "../../../../model/release.ts";
import type { ApiSymbol, Member } from "../../../../model/symbol.ts";
import type { PulumiSymbol } from "../../../pulumi/model.ts";

export interface ResourceFacts extends Pick<PulumiSymbol, "token" | "tokenAliases"> {
  inputs: Map<string, Pick<Member, "secret" | "environment" | "value">>;
  secretOutputs: string[];
}

export function readResourceFacts({ file = "" }: ApiSymbol, isProvider: boolean, files: Files): ResourceFacts {
  const code = new TextDecoder().decode(files.get(file.replace(/\.d\.ts$/, ".js")));
  const token = /__pulumiType = ['"]([^'"]+)/.exec(code)?.[1];
  const inputs: ResourceFacts["inputs"] = new Map();
  for (const [, name = "", given = ""] of code.matchAll(/nputs\["([^"]+)"\] = (.*\bargs\b.*);/g)) {
    const fallback = /(?:\?\?|void 0 \? _\w+ :) \(?("[^"]*"|-?[\d.]+|true|false)\)*(?:\.apply.*)?$/.exec(given)?.[1];
    inputs.set(
      name,
      withoutUndefined({
        secret: given.includes("pulumi.secret(") || undefined,
        environment: nonEmpty(stringsIn(/getEnv\w*\(([^)]*)/, given)),
        value: fallback ? { text: fallback } : undefined,
      }),
    );
  }
  return {
    // A provider passes only its package's name.
    token: token && isProvider ? `pulumi:providers:${token}` : token,
    tokenAliases: nonEmpty(distinct(stringsIn(/aliases: \[(.*)\]/, code)).sort(byText)),
    inputs,
    secretOutputs: stringsIn(/additionalSecretOutputs: \[(.*)\]/, code),
  };
}

function stringsIn(list: RegExp, code: string): string[] {
  return [...(list.exec(code)?.[1] ?? "").matchAll(/"([^"]+)"/g)].map(([, text = ""]) => text);
}
