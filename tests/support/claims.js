// What each sentence and panel of Watch claims, checked against a naive model of the board on screen.
// Squares are [variable, value]: row and column, or the other way round in a search by columns.
import assert from "node:assert/strict";

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const has = (squares, square) => squares.some((other) => same(other, square));
const attacks = (a, b) => !same(a, b) && (a[0] === b[0] || a[1] === b[1] || Math.abs(a[0] - b[0]) === Math.abs(a[1] - b[1]));
const pairs = (queens) => queens.flatMap((a, i) => queens.slice(0, i).filter((b) => attacks(a, b))).length;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const without = (queens, square) => queens.filter((queen) => !same(queen, square));

export class Model {
  constructor({ algo, n, fixed, blocked }) {
    Object.assign(this, { algo, n, fixed, blocked, lines: [...Array(n).keys()] });
  }

  squares = (row) => this.lines.map((col) => [row, col]).filter((square) => !has(this.blocked, square));
  emptyRows = (queens) => this.lines.filter((row) => queens.every((queen) => queen[0] !== row));
  safe = (queens, row) => this.squares(row).filter((square) => !queens.some((queen) => attacks(queen, square)));
  isSolution = (queens) => queens.length === this.n && pairs(queens) === 0;
  squaresLeft = (queens) => sum(this.emptyRows(queens).map((row) => this.safe(queens, row).length));
  attackers = (queens, square) => queens.filter((queen) => queen[0] !== square[0] && attacks(queen, square)).length;
  moved = (queens, to) => [...queens.filter((queen) => queen[0] !== to[0]), to];
  moves = (queens) => this.emptyRows(this.fixed).flatMap(this.squares).filter((square) => !has(queens, square));
  scores = (queens) => this.moves(queens).map((to) => pairs(this.moved(queens, to)));

  /** Each empty row's squares. Under AC-3 they are narrowed until nothing changes, so one empty domain empties all the others. */
  domains(queens) {
    let domains = new Map(this.emptyRows(queens).map((row) => [row, this.safe(queens, row)]));
    for (let round = 0; this.algo === "ac3" && queens.length > this.fixed.length && round < this.n ** 2; round++) {
      const supported = (square) => [...domains].every(([row, left]) => row === square[0] || left.some((other) => !attacks(square, other)));
      domains = new Map([...domains].map(([row, left]) => [row, left.filter(supported)]));
    }
    return domains;
  }

  allDomains = (queens) => [...this.domains(queens).values()].flat();

  count(queens) {
    const [row] = this.emptyRows(queens);
    return row === undefined ? 1 : sum(this.safe(queens, row).map((square) => this.count([...queens, square])));
  }

  /** The ways to give each empty row a column of its own. */
  permutations(queens) {
    const [row] = this.emptyRows(queens);
    const unused = () => this.squares(row).filter((square) => queens.every((queen) => queen[1] !== square[1]));
    return row === undefined ? 1 : sum(unused().map((square) => this.permutations([...queens, square])));
  }

  isLeastAttacked(queens, square) {
    const allowed = this.safe(this.fixed, square[0]);
    return has(allowed, square) && allowed.every((other) => this.attackers(queens, other) >= this.attackers(queens, square));
  }
}

/**
 * A sentence as a pattern, with its check. In a pattern S is a square, R a row and # a number. A check gets the model with
 * `now` and `before`, the queens at this step and the one before, and then what the pattern has captured.
 */
const SENTENCES = [
  ["^(?:Backtracking will place|The search must add) # queens?", (m, left) => left === m.n - m.fixed.length],
  ["^(?:Each LINE is a variable|Generate and test gives each LINE|Min-conflicts never backtracks)", (m) => m.step === 0],
  ["^S is safe: a queen is placed. That leaves # safe squares? in R", (m, s, count, row) => m.placed(s) && m.safe(m.now, row).length === count],
  ["^The lowest free bit is #, so a queen is placed on S. .* leave # free bits? in R", (m, bit, s, count, row) => m.placed(s) && bit === s[1] && m.safe(m.now, row).length === count],
  ["^(?:A queen is placed on|The queen on) S(?:, but it is a dead end: no square of| leaves) R (?:is safe|no square)", (m, s, row) => m.placed(s) && m.safe(m.now, row).length === 0],
  ["^Solution #! With the queen on S", (m, number, s) => m.placed(s) && m.isSolution(m.now) && number === m.solutions],
  ["^The solution is counted. The queen on S is removed", (m, s) => m.removed(s) && m.isSolution(m.before)],
  ["^Backtrack: the queen on S is removed, because she left R no safe square", (m, s, row) => m.removed(s) && m.safe(m.before, row).length === 0],
  ["^Backtrack: the queen on S is removed, because (the one|every) safe square that she left in R", (m, s, which, row) => m.removed(s) && Math.min(m.safe(m.before, row).length, 2) === (which === "every" ? 2 : 1)],
  ["^S is forbidden", (m, s) => has(m.blocked, s)],
  ["^S is not allowed: it is attacked by the fixed queen on S", (m, s, queen) => has(m.fixed, queen) && attacks(queen, s) && m.line.includes("allowed")],
  ["^S is attacked: the scan reads # squares?, and stops at the queen on S", (m, s, count, queen) => has(m.now, queen) && attacks(queen, s) && count === m.read.length && has(m.read, queen)],
  ["^S is attacked: the queen on S holds (its VALUE|rising|falling)(?: diagonal (?:[^=;]+= )?#)?", (m, s, queen, line, index) => has(m.now, queen) && ({
    rising: s[0] + s[1] === queen[0] + queen[1] && index === s[0] + s[1] + 2 * m.first,
    falling: s[0] - s[1] === queen[0] - queen[1] && index === m.n - 1 - s[0] + s[1] + m.first,
  }[line] ?? s[1] === queen[1])],
  ["^S is skipped at no cost: bit # ", (m, s, bit) => bit === s[1] && m.attackers(m.now, s) > 0],
  ["^Finished after # steps?: every branch is (?:a dead end|explored, and there (?:is|are) #)", (m, steps, count) => steps === m.step && (count ?? 0) === m.count(m.fixed)],

  ["^A queen is placed on S, in the next unused VALUE", (m, s) => m.placed(s) && m.before.every((queen) => queen[1] !== s[1])],
  ["^A queen is placed on S, but it is a dead end: in R, every unused", (m, s, row) => m.placed(s) && m.squares(row).every((square) => m.now.some((queen) => queen[1] === square[1]))],
  ["^The board is full, .* fails: the queens on S and S share a diagonal", (m, a, b) => m.now.length === m.n && has(m.now, a) && has(m.now, b) && attacks(a, b) && a[1] !== b[1]],
  ["^The queen on S is removed: every way", (m, s) => m.removed(s)],

  ["^A queen is placed on S, and her attacks are struck .* None is emptied; R is next, with #", (m, s, row, count) => m.placed(s) && m.isAlive() && row === m.emptyRows(m.now)[0] && m.safe(m.now, row).length === count],
  ["^A queen is placed on S. No empty LINE has fewer squares left than R, with #", (m, s, row, count) => m.placed(s) && m.isTightest(row, count)],
  ["^A queen is placed on S, which leaves the other LINEs # squares?; .* MRV takes R next, with #", (m, s, left, row, count) => m.placed(s) && left === m.squaresLeft(m.now) && m.isTightest(row, count)],
  ["^A queen is placed on S. .* strikes # more. Next is R, with #", (m, s, more, row, count) => m.placed(s) && more === m.allDomains(m.before).filter((square) => square[0] !== s[0] && !attacks(s, square)).length - m.allDomains(m.now).length && m.domains(m.now).get(row).length === count],
  ["^The queen on S empties no domain herself, .* leaves R no square", (m, s, row) => m.placed(s) && m.isAlive() && m.domains(m.now).get(row).length === 0],
  ["^Backtrack: the queen on S is removed, because with her the domain of R is empty", (m, s, row) => m.removed(s) && m.domains(m.before).get(row).length === 0],
  ["^Backtrack: the queen on S is removed, because every square in the domain of R", (m, s, row) => m.removed(s) && m.domains(m.before).get(row).length > 0],

  ["^(?:A queen is placed on|She moves to) S, a least attacked square of her LINE. .* # conflicts?", (m, s, h) => m.placed(s) && m.isLeastAttacked(m.before, s) && h === m.h && !(m.lifted && same(m.lifted, s) && m.sentence.startsWith("She"))],
  ["^She stays on S, .* # conflicts?", (m, s, h) => m.placed(s) && m.isLeastAttacked(m.before, s) && h === m.h && same(m.lifted ?? s, s)],
  ["^The queen on S is attacked, and is picked", (m, s) => m.removed(s) && m.attackers(m.before, s) > 0],
  ["^Moves have stopped helping, .* The queen on S is removed", (m, s) => m.removed(s)],
  ["^Solved after # steps?", (m, steps) => steps === m.step && m.isSolution(m.now)],
  ["^R has no square for a queen", (m, row) => (m.algo === "min-conflicts" ? m.safe(m.fixed, row) : m.squares(row)).length === 0],
  ["^Its last fresh start is stuck too. It gives up after # steps", (m, steps) => steps === m.step && m.h > 0],

  ["^This board has h = #", (m, h) => h === m.h && m.step === 0],
  ["^The queen on S moves to S, and h falls from # to #. (No other|It was drawn)", (m, from, to, before, h, ties) => m.went(from, to) && before === pairs(m.before) && h === m.h && h === Math.min(...m.scores(m.before)) && (m.scores(m.before).filter((score) => score === h).length === 1) === (ties === "No other")],
  ["^On a plateau, the queen on S moves to S, and h stays #. That is sideways move # of #", (m, from, to, h, number, most) => m.went(from, to) && h === m.h && h === pairs(m.before) && h === Math.min(...m.scores(m.before)) && number >= 1 && number <= most],
  ["^Stuck at h = #, the search restarts .* h = #", (m, before, h) => before === pairs(m.before) && h === m.h && Math.min(...m.scores(m.before)) >= before],
  ["^Stuck on a plateau: no move lowers h = #,.* gives up", (m, h) => h === m.h && Math.min(...m.scores(m.now)) === h],
  ["^Stuck at a local minimum: h = #,.* gives up", (m, h) => h === m.h && Math.min(...m.scores(m.now)) > h],

  ["^A move from S to S lowers h by #, so it is made. Now h = #", (m, from, to, change, h) => m.went(from, to) && h === m.h && pairs(m.before) - change === h],
  ["^A move from S to S keeps h = #", (m, from, to, h) => m.went(from, to) && h === m.h && h === pairs(m.before)],
  ["^A move from S to S (?:would raise|raises) h by #. At T = # its odds are (?:< )?#%, and it is (made|refused)", (m, from, to, change, t, odds, fate) => {
    const exact = 0.9 ** (m.step - 1) * 2;
    const isNear = (shown, wanted) => Math.abs(shown - wanted) <= 0.051 * wanted;
    return (fate === "made" ? m.went(from, to) : has(m.now, from) && has(m.before, from)) && pairs(m.moved(m.before, to)) - pairs(m.before) === change && isNear(t, exact) && isNear(odds, Math.max(0.01, 100 * Math.exp(-change / exact)));
  }],
  ["^T has fallen below #, and h is still #. It gives up", (m, t, h) => 0.9 ** m.step * 2 < t && h === m.h],

  ["^The (?:first population has 6 boards. The fittest has fitness #: that many of its|fittest of generation \\d+ has fitness # of|last generation’s best fitness is # of) #", (m, ...numbers) => {
    const [fitness, all] = numbers.filter((number) => number !== undefined);
    return all === (m.n * (m.n - 1)) / 2 && fitness === all - m.h;
  }],
];

/** The settings that the checks above expect. */
export const SETTINGS = "sideways=2&restarts=2&temperature=2&cooling=0.9&population=6&generations=12";

/** Runs in the page. */
export function readScreen() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cells = (selector, value) => all(`[role=gridcell]${selector}`).map((cell) => [Number(cell.dataset.code), Number(cell.dataset[value])]);
  return {
    ...document.querySelector("main").dataset,
    sentence: document.querySelector(".sentence").textContent,
    line: all(".listing [aria-current]").map((line) => line.textContent),
    queens: cells("[data-queen]"),
    read: cells(".read"),
    numbers: cells("[data-count]", "count"),
    scores: cells("[data-score]", "score"),
    arrays: all(".arrays > .entries").map((array) => [...array.children].map((entry) => entry.classList.contains("taken"))),
    domains: all(".variable").map((domain) => domain.ariaLabel),
    notes: all(".reasons li, .waste > p, .local p").map((note) => note.textContent),
    strings: all(".population tr:has(td), .family tr:has(td)").map((row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent)),
  };
}

/** Follows one search from screen to screen. */
export class Checker extends Model {
  constructor(problem, { byColumns, first }) {
    super(problem);
    Object.assign(this, { byColumns, first, matched: new Set() });
    [this.lineWord, this.valueWord] = byColumns ? ["column", "row"] : ["row", "column"];
  }

  turn = ([row, col]) => (this.byColumns ? [col, row] : [row, col]);
  square = ([code]) => this.turn([Math.floor(code / 100), code % 100]);
  placed = (square) => has(this.now, square) && !has(this.before, square);
  removed = (square) => !has(this.now, square) && has(this.before, square);
  went = (from, to) => from[0] === to[0] && this.removed(from) && this.placed(to);
  isAlive = () => this.emptyRows(this.now).every((row) => this.safe(this.now, row).length > 0);

  isTightest(row, count) {
    const sizes = this.emptyRows(this.now).map((row) => this.safe(this.now, row).length);
    return count === Math.min(...sizes) && row === this.emptyRows(this.now)[sizes.indexOf(count)];
  }

  /** What a pattern captures in a text, as squares, rows, numbers and words. */
  match(pattern, text) {
    const spelled = pattern.replaceAll(/\bS\b/g, "([Rr]ow \\d+, column \\d+)").replaceAll(/\bR\b/g, `(.${this.lineWord.slice(1)} \\d+)`)
      .replaceAll("#", "([\\d,]*\\d(?:\\.\\d+)?)").replaceAll("LINE", this.lineWord).replaceAll("VALUE", this.valueWord);
    return new RegExp(spelled).exec(text)?.slice(1).map((part) => {
      const lines = [...(part ?? "").matchAll(/(?:ow|olumn) (\d+)/g)].map((found) => found[1] - this.first);
      if (lines.length > 0) return lines.length === 2 ? this.turn(lines) : lines[0];
      return /^\d/.test(part) ? Number(part.replaceAll(",", "")) : part;
    });
  }

  values = (row, list) => [...list.matchAll(/\d+/g)].map((found) => [row, found[0] - this.first]);

  /** `previous` is the screen one move earlier. */
  check(screen, previous) {
    const [before, now] = [previous, screen].map(({ queens }) => queens.map(this.square));
    const lifted = this.match("^The queen on S is attacked", previous.sentence)?.[0];
    Object.assign(this, { before, now, lifted, h: pairs(now), step: Number(screen.step), solutions: Number(screen.solutions) });
    Object.assign(this, { sentence: screen.sentence, line: screen.line[0], read: screen.read.map(this.square) });
    const where = JSON.stringify({ sentence: screen.sentence, notes: screen.notes, now, before });
    const pattern = this.checkSentence(screen.sentence) ?? assert.fail(`unknown: ${where}`);
    if ("conflicts" in screen && this.step > 0 && screen.step === screen.steps) {
      // The last step of a local search is followed by its ending.
      const tails = [...screen.sentence.matchAll(/\. /g)].map(({ index }) => screen.sentence.slice(index + 2));
      assert(tails.some((tail) => this.checkSentence(tail)), `no ending: ${where}`);
    }
    assert.equal(screen.line.length, 1, where);
    assert(this.fixed.every((queen) => has(now, queen)), where);
    if ("conflicts" in screen) assert.equal(Number(screen.conflicts), this.h, where);
    if (!pattern.includes("has no square")) this.checkPanel(screen, where);
  }

  /** Checks the claim that a text begins with, and gives its pattern, unless it is no known claim. */
  checkSentence(text) {
    const [pattern, holds] = SENTENCES.find(([pattern]) => this.match(pattern, text)) ?? [];
    if (!pattern) return undefined;
    assert(holds(this, ...this.match(pattern, text)), `untrue: ${text} ${JSON.stringify(this.now)}`);
    this.matched.add(pattern);
    return pattern;
  }

  checkPanel(screen, where) {
    const { now } = this;
    const own = now.filter((queen) => !has(this.fixed, queen));
    const note = (pattern, holds) => {
      for (const found of screen.notes.map((text) => this.match(pattern, text)).filter(Boolean)) {
        assert(holds(...found), `${pattern}: ${where}`);
        this.matched.add(pattern);
      }
    };
    if (this.algo === "arrays") {
      const indices = [([, c]) => c, ([r, c]) => r + c, ([r, c]) => this.n - 1 - r + c];
      assert.deepEqual(screen.arrays, indices.map((index, i) => screen.arrays[i].map((_, entry) => own.map(index).includes(entry))), where);
    }
    if (this.algo === "bitmask" && this.emptyRows(now).length > 0) {
      const [row] = this.emptyRows(now);
      const attacked = this.lines.map((col) => screen.arrays.slice(0, 3).some((mask) => mask[col]));
      assert.deepEqual(attacked, this.lines.map((col) => this.attackers(own, [row, col]) > 0), where);
      assert(screen.arrays[3].every((isFree, col) => !isFree || has(this.safe(now, row), [row, col])), where);
    }
    if (["forward", "ac3", "mrv", "lcv"].includes(this.algo)) {
      const shown = new Map(screen.domains.map((text) => this.match("^R: (.*)", text)).map(([row, list]) => [row, this.values(row, list)]));
      // AC-3 stops at the first empty domain, where the model goes on.
      const isCutShort = this.algo === "ac3" && [...shown.values()].some((left) => left.length === 0);
      if (isCutShort) assert([...this.domains(now).values()].some((left) => left.length === 0), where);
      else assert.deepEqual(shown, this.domains(now), where);
    }
    note("^R loses (\\{.*\\}): .* R has left, (\\{.*\\})", (row, lost, other, left) =>
      this.values(row, lost).every((a) => has(this.safe(now, row), a) && this.values(other, left).every((b) => attacks(a, b))));
    note("^S leaves #", (square, left) => left === this.squaresLeft([...now, square]));
    note("^Pruning would have refused S, which S attacks. .*: #", (queen, attacker, boards) => {
      const above = now.filter((other) => has(this.fixed, other) || other[0] <= queen[0]);
      return attacks(queen, attacker) && pairs(without(above, queen)) === 0 && boards === this.permutations(above);
    });
    note("^No queen on the board is attacked", () => this.h === 0);
    note("^The board has # conflict", (h) => h === this.h);
    note("^h = #, and # best moves? lowers? it to #", (h, count, best) =>
      h === this.h && best === Math.min(...this.scores(now)) && count === this.scores(now).filter((score) => score === best).length);
    note("^A (?:plateau: no move lowers|local minimum:) h = #", (h) => h === this.h && Math.min(...this.scores(now)) >= h);
    if (this.algo === "hill-climbing") {
      const shown = screen.scores.map((cell) => `${this.square(cell)}: ${cell[1]}`);
      assert.deepEqual(shown.sort(), this.moves(now).map((to) => `${to}: ${pairs(this.moved(now, to))}`).sort(), where);
    }
    if (this.algo === "min-conflicts") {
      const shown = screen.numbers.map((cell) => `${this.square(cell)}: ${cell[1]}`);
      const allowed = this.moves(now).filter((square) => has(this.safe(this.fixed, square[0]), square));
      assert.deepEqual(shown.sort(), allowed.map((square) => `${square}: ${this.attackers(now, square)}`).sort(), where);
    }
    if (this.algo === "genetic") this.checkStrings(screen, where);
  }

  checkStrings({ strings, sentence }, where) {
    const rows = this.emptyRows(this.fixed);
    const board = (genes) => [...genes].map((gene, i) => [rows[i], gene - this.first]);
    for (const [genes, fitness] of strings) {
      assert.equal(Number(fitness), (this.n * (this.n - 1)) / 2 - pairs([...this.fixed, ...board(genes)]), where);
    }
    assert(board(strings[0][0]).every((queen) => has(this.now, queen)), where);
    assert(strings.slice(0, 6).every(([, fitness]) => Number(fitness) <= Number(strings[0][1])), where);
    const [cut] = this.match("cut after gene #", sentence) ?? [];
    if (cut === undefined) return;
    const [mutated] = this.match("drew R afresh", sentence) ?? [];
    const [first, second, child] = strings.slice(6).map(([genes]) => genes);
    assert([...child].every((gene, i) => rows[i] === mutated || gene === (i < cut ? first : second)[i]), where);
  }
}
