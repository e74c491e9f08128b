// Drives the pages that tests/cli/test_show.py writes into $PAGES.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

/** Runs `use` on a page, and fails on any console error or any request but the page's own. */
async function withPage(name, options, use) {
  const page = await browser.newPage(options);
  const faults = [];
  const address = pathToFileURL(join(process.env.PAGES, name)).href;
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(address) || request.url().startsWith("data:") || faults.push(request.url()));
  await page.goto(address + (options.fragment ?? ""));
  await use(page);
  assert.deepEqual(faults, []);
  await page.close();
}

const position = (page) => page.textContent("#position");
const boards = (page) => page.$$eval(".panels canvas", (canvases) => canvases.map((canvas) => canvas.toDataURL()));
/** How many pixels of the first board have the colour that marks a difference. */
const markedPixels = (page) => page.$eval(".panels canvas", (canvas) => {
  const copy = new globalThis.OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff6f00d1).length;
});

test("keys, buttons and the slider move through the steps", () =>
  withPage("dice.html", {}, async (page) => {
    await page.keyboard.press("ArrowRight");
    await page.click("#next");
    assert.equal(await position(page), "2 / 9");
    assert.ok(page.url().endsWith("#step=2"));
    const atTwo = await boards(page);

    await page.keyboard.press("End");
    assert.match(await page.textContent(".readouts"), /Output: 0 0 0 0 6 0 4 0/);
    assert.notDeepEqual(await boards(page), atTwo);
    await page.locator("#scrub").fill("2");
    assert.deepEqual(await boards(page), atTwo);
  }));

test("playing runs to the end and stops", () =>
  withPage("dice.html", { fragment: "#step=3" }, async (page) => {
    assert.match(await page.textContent(".caption"), /east is off the map/);
    await page.selectOption("#speed", "60");
    await page.click("#play");
    await page.waitForURL(/#step=9$/);
    assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
  }));

test("a step is saved as a PNG, with its title and legend", () =>
  withPage("dice.html", {}, async (page) => {
    await page.evaluate(() => {
      const { prototype } = globalThis.CanvasRenderingContext2D;
      const { fillText } = prototype;
      globalThis.written = "";
      prototype.fillText = function (text, ...place) {
        globalThis.written += text;
        fillText.call(this, text, ...place);
      };
    });
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
    const png = readFileSync(await download.path());
    assert.equal(png.toString("latin1", 1, 4), "PNG");
    assert.ok(png.length > 10_000);
    assert.match(await page.evaluate(() => globalThis.written), /^BOJ 14499 .*: step 0 of 9.*starts at row.*top face/);
  }));

test("it fits a phone, in the dark and in Korean", () =>
  withPage("dragon.html", { viewport: { width: 360, height: 700 }, colorScheme: "dark" }, async (page) => {
    assert.equal(await page.$eval("html", (html) => html.scrollWidth), 360);
    assert.equal(await page.$eval("body", (body) => body.computedStyleMap().get("background-color").toString()), "rgb(20, 23, 28)");
    assert.match(await page.textContent("#legend"), /시작점/);
    assert.equal(await page.$eval(".caption", (caption) => caption.computedStyleMap().get("word-break").toString()), "keep-all");
  }));

test("a window of a long run is labelled", () =>
  withPage("window.html", {}, async (page) => {
    assert.match(await page.textContent("#window"), /steps 6000 to 6010 of 9000/);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await position(page), "6000 / 9000");
  }));

test("a report keeps names and output as text, beside both runs", () =>
  withPage("report.html", {}, async (page) => {
    assert.match(await page.textContent("h1"), /^<img src=x>\.py: wrong answer/);
    assert.match(await page.textContent("article"), /<\/script><b>/);
    assert.deepEqual(await page.locator(".lane h3").allTextContents(), ["The rule", "The mistake (start-swapped)"]);
  }));

test("the input is copied by its button", () =>
  withPage("report.html", { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await page.click(".copy");
    await page.waitForSelector(".copy.done");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await page.textContent("pre"));
  }));

test("the parting is marked, and a button and a key go back to it", () =>
  withPage("pipes.html", {}, async (page) => {
    assert.equal(await page.textContent("#parting"), "The runs part at this step");
    assert.deepEqual(await page.locator(".differs").allTextContents(), ["Count: 3", "Count: 4"]);
    assert.ok(await markedPixels(page) > 100);
    for (const goBack of [() => page.click("#parting"), () => page.keyboard.press("d")]) {
      await page.keyboard.press("Home");
      assert.equal(await page.textContent("#parting"), "The runs part at step 2");
      assert.equal(await markedPixels(page), 0);
      await goBack();
      assert.equal(await position(page), "2 / 3");
    }
  }));

test("another case is chosen, and kept in the address", () =>
  withPage("pipes.html", {}, async (page) => {
    await page.selectOption("#case", "1");
    await page.click("#last");
    await page.waitForURL(/#case=1&step=5$/);
    await page.reload();
    assert.match(await page.textContent("#heading"), /case 1$/);
    assert.equal(await position(page), "5 / 5");
  }));

test("a case that the page does not hold has a command", () =>
  withPage("one-case.html", {}, async (page) => {
    await page.selectOption("#case", "2");
    assert.match(await page.locator(".notice:visible").textContent(), /show pipes --example --case 2 -o one-case.case-2.html/);
    assert.ok(await page.isHidden("#lanes"));
  }));

test("a step's number is typed, and a focused box keeps its arrow keys", () =>
  withPage("window.html", {}, async (page) => {
    await page.fill("#step", "6005");
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await position(page), "6005 / 9000");
    await page.click("summary");
    await page.click("pre");
    await page.keyboard.press("End");
    assert.equal(await position(page), "6005 / 9000");
  }));

test("the address ends up right after more steps than a browser lets it follow", () =>
  withPage("dice.html", {}, async (page) => {
    await page.$eval("body", (body) => {
      const press = (key) => body.dispatchEvent(new globalThis.KeyboardEvent("keydown", { key, bubbles: true }));
      for (let i = 0; i < 300; i++) press(i % 2 ? "ArrowLeft" : "ArrowRight");
      press("End");
    });
    await page.waitForURL(/#step=9$/);
  }));

test("a large board fits the window, and at full size shows where the lanes part", () =>
  withPage("dust.html", { viewport: { width: 1100, height: 700 } }, async (page) => {
    const { y, height } = await page.locator("#legend").boundingBox();
    assert.ok(y + height <= 700);
    const atParting = await boards(page);
    await page.keyboard.press("End");
    assert.notDeepEqual(await boards(page), atParting);
    await page.keyboard.press("d");
    assert.deepEqual(await boards(page), atParting);

    await page.click("#zoom");
    assert.ok((await page.locator("canvas").first().boundingBox()).width > 1200);
    assert.ok(await page.$eval(".panels", (board) => board.scrollTop > 200));
  }));
