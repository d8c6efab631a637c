import { toCsv } from "@recre/bowling/files";
import { serve } from "../../shared/worker/serve.js";
import { readGames } from "../stored-games.js";
import type { Export, ExportRequest } from "./export-button.js";

serve(({ records, language }: ExportRequest, progress): Export => {
  const { games, unreadable } = readGames(records, progress);
  return { csv: toCsv(games, language), unreadable };
});
