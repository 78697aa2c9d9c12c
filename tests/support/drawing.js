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
  const { data } = canvas.getImageData(0, 0, width, height);
  const isDarkSquare = (x, y) => [0xb9, 0xc2, 0xd1].every((value, i) => data[4 * (y * width + x) + i] === value);
  // The dark squares reach all four sides of the board. A line of pixels that is a tenth dark squares is not text.
  const span = (length, across, isDark) => {
    const lines = [...Array(length).keys()].filter((line) => [...Array(across).keys()].filter((i) => isDark(line, i)).length > across / 10);
    return (share) => Math.round(lines[0] + share * (lines.at(-1) - lines[0]));
  };
  const [toX, toY] = [span(width, height, isDarkSquare), span(height, width, (y, x) => isDarkSquare(x, y))];
  const centres = Array.from({ length: n }, (_, i) => (i + 0.5) / n);
  const redAt = (x, y) => data[4 * (toY(y) * width + toX(x))];
  return centres.map((y) => centres.map((x) => redAt(x, y)));
}

/** Has the browser draw a picture of a board. Returns its rows, with a symbol for the colour in the middle of each square. */
export async function drawing(page, bytes, type, n) {
  const url = `data:${type};base64,${bytes.toString("base64")}`;
  const reds = await page.evaluate(sampleCentres, { url, n });
  return reds.map((row) => row.map(nearestSymbol).join(""));
}
