import { serve } from "../../shared/worker/serve.js";
import { buildReport } from "./report.js";

serve(buildReport);
