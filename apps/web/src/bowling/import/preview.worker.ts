import { serve } from "../../shared/worker/serve.js";
import { buildPreview } from "./preview.js";

serve(buildPreview);
