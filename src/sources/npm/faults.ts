import { STATUS_CODES } from "node:http";
import { Problem } from "../../model/problem.ts";
import { isTransientStatus } from "../retry.ts";

export interface Fault {
  problem: Problem;
  /** It lies with the network or the server, and may be over soon. */
  isTransient: boolean;
}

const SETTINGS = "npm's settings (npm config list)";

/** Words an error of npm's client. Its own message is never shown: it may quote a URL or an answer that holds a token. */
export function describeFault(error: unknown, source: string, registry: string): Fault {
  if (error instanceof Problem) return { problem: error, isTransient: false };
  const { code = "", statusCode: status, type } = error as { code?: string; statusCode?: number; type?: string };
  const fault = (cause: string, hint: string, isTransient = false): Fault => ({
    problem: new Problem(`${source}: ${cause}.`, hint),
    isTransient,
  });
  const later = `Check the network and ${SETTINGS}, or try again later.`;
  const answered = `${registry} answered ${status} ${STATUS_CODES[status ?? 0] ?? ""}`.trim();

  if (status === 404) {
    return fault(`it is not on ${registry}`, `Check its name and ${SETTINGS}. A private package needs npm login.`);
  }
  if (status === 401 || status === 403)
    return fault(answered, `Log in with npm login, or check the token in ${SETTINGS}.`);
  if (status) return fault(answered, later, isTransientStatus(status));
  if (code === "EINTEGRITY") {
    return fault(
      `its tarball does not have the hash that ${registry} lists`,
      "The file was damaged or changed on its way. Try again later, or tell whoever runs the registry.",
    );
  }
  if (/CERT|SIGNATURE/.test(code)) {
    return fault(
      `the certificate of ${registry} is not trusted (${code})`,
      `Name its authority in npm's cafile setting.`,
    );
  }
  if (/TIMEOUT|ETIMEDOUT/i.test(`${code} ${type}`)) return fault(`${registry} fell silent`, later, true);
  if (/ECONNRESET|EPIPE|PREMATURE/.test(code)) return fault(`the connection to ${registry} was cut`, later, true);
  if (type === "invalid-json" || !code) {
    return fault(`${registry} does not answer as an npm registry does`, `Check the registry in ${SETTINGS}.`);
  }
  return fault(`${registry} cannot be reached (${code})`, later, true);
}
