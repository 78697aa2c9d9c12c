/** How much red there is in a queen, in a forbidden square's hatching, in a dark square and in a light one. */
const REDS = { Q: 0x1f, "#": 0x5b, ":": 0xb9, ".": 0xee };

function nearestSymbol(red) {
  const distance = (symbol) => Math.abs(REDS[symbol] - red);
  return Object.keys(REDS).toSorted((a, b) => distance(a) - distance(b))[0];
}

/** Runs in the page. */
async function sampleCentres({ url, n }) {
  const image = new Image();
  image.src = url;
  await image.decode();
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const centres = Array.from({ length: n }, (_, i) => (i + 0.5) / n);
  const redAt = (x, y) => canvas.getImageData(x * width, y * height, 1, 1).data[0];
  return centres.map((y) => centres.map((x) => redAt(x, y)));
}

/** Has the browser draw a picture of a board. Returns its rows, with a symbol for the colour in the middle of each square. */
export async function drawing(page, bytes, type, n) {
  const url = `data:${type};base64,${bytes.toString("base64")}`;
  const reds = await page.evaluate(sampleCentres, { url, n });
  return reds.map((row) => row.map(nearestSymbol).join(""));
}
