import { libraryTests } from "../../vitest.library.mjs";

export default { test: libraryTests };
