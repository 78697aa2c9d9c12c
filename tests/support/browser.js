export const launchOptions = {
  // scripts/setup finds the browser.
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
