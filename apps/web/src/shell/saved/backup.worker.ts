import { serve } from "../../shared/worker/serve.js";
import { checkBackup } from "./backup.js";

serve(checkBackup);
