import { currentSite } from "../handover.ts";

export function GET(): Response {
  return Response.json(currentSite().names());
}
