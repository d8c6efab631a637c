import { advise } from "@recre/tamagoshi/coach";
import { serve } from "../../shared/worker/serve.js";

serve(advise);
