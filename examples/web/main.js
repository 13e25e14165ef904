// The page is one file, so its workers run this same script.

import { serveJobs } from "./jobs.js";
import { startPage } from "./page.js";

if ("document" in globalThis) startPage();
else serveJobs();
