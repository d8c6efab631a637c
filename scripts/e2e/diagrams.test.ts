import { createRequire } from "node:module";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { codeBlocks, filesUnder, ROOT, read } from "../checks/workspace.js";
import { findChromium } from "../find-chromium.mjs";

test("every diagram renders, into reports/diagrams", async () => {
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("mermaid/dist/mermaid.min.js") });

  const diagrams = filesUnder("doc", /\.md$/).flatMap((file) =>
    codeBlocks(read(file), "mermaid").map((source, index) => ({
      source,
      name: `${file.replace(/\W/g, "-")}-${index + 1}`,
    })),
  );
  expect(diagrams).not.toEqual([]);
  for (const { source, name } of diagrams) {
    await page.evaluate(
      async ([id, text]) => {
        document.body.innerHTML = (await mermaid.render(id, text)).svg;
      },
      [name, source],
    );
    expect(await page.locator(".node").count(), name).toBeGreaterThan(1);
    await page.locator("body > svg").screenshot({ path: join(ROOT, "reports/diagrams", `${name}.png`) });
  }
});
