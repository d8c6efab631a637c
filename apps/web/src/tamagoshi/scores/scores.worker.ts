import { serve } from "../../shared/worker/serve.js";
import { bestOf } from "./best-of.js";

serve(bestOf);
