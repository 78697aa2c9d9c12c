// Makes small Python programs from a seed. They print much, so that any effect of tracing shows in their output.

/** A linear congruential generator, with the constants of Numerical Recipes. */
function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

const PRELUDE = `import asyncio
total = 0
items = [1, 2]

class Loud:
    shared = [0]
    def __init__(self, value):
        self._value = value
    @property
    def value(self):
        print("get")
        self._value += 1
        return self._value
    def __repr__(self):
        print("repr")
        return "Loud"
    def __eq__(self, other):
        print("eq")
        return True
    def __del__(self):
        if self._value < 0:
            print("gone")
`;

const indent = (text) => text.replace(/^(?=.)/gm, "    ");

export function generate(seed) {
  const roll = dice(seed);
  const choose = (options) => options[roll(options.length)];
  let names = 0;

  function number(scope, depth = 2) {
    if (depth === 0) return choose([...scope, "total", String(roll(9))]);
    const part = () => number(scope, depth - 1);
    const inner = () => number([...scope, "x"], depth - 1);
    return choose([
      () => `(${part()} ${choose(["+", "-", "*"])} ${part()}) % 97`,
      () => `(${part()} if ${part()} > 3 else ${part()})`,
      () => `sum([${inner()} for x in range(${roll(4)})])`,
      () => `sum(${inner()} for x in items[:3])`,
      () => `len({x: ${inner()} for x in range(3)})`,
      () => `(lambda x: ${inner()})(${part()})`,
      () => `Loud(${roll(9)}).value`,
      part,
    ])();
  }

  function statement(scope, depth) {
    const name = `v${names++}`;
    const value = () => number(scope);
    const body = (...more) => indent(block([...scope, ...more], depth - 1));
    const simple = [
      () => `print(${value()}, items[-2:])`,
      () => `items.append(${value()})`,
      () => `${name} = [1, Loud(-1)]\nprint("held")\n${name} = None\nprint("dropped")`,
      () => `${name} = iter([${value()}, 5])\nprint(next(${name}))\nprint(list(${name}))`,
      () => `${name} = [lambda: x for x in range(3)]\nprint([each() for each in ${name}])`,
      () => `for ${name} in range(2): print(${value()})`,
    ];
    const nested = [
      () => `for ${name} in range(${roll(4)}):\n${body(name)}\n    if ${value()} > 5:\n        ${choose(["break", "continue"])}`,
      () => `${name} = 2\nwhile ${name}:\n    ${name} -= 1\n${body(name)}`,
      () => `if ${value()} % 2:\n${body()}\nelse:\n${body()}`,
      () => `try:\n${body()}\n    print(1 // (${value()} % 2))\nexcept ZeroDivisionError as error:\n    print(error.__class__)\nfinally:\n    print("finally")`,
      () => `def ${name}(k):\n    global total\n    total += 1\n${body("k")}\n    return k and ${name}(k - 1) + 1\nprint(${name}(${roll(3)}))`,
      () => `def ${name}(k):\n    def bump():\n        nonlocal k\n        k += 1\n        return k\n    bump()\n${body("k")}\n    return bump\nprint(${name}(1)())`,
      () => `def ${name}():\n    try:\n        k = yield 1\n${indent(body("k"))}\n        yield from (2, 3)\n    finally:\n        print("closed")\n${name} = ${name}()\nprint(next(${name}), ${name}.send(4))\n${name}.close()`,
      () => `async def ${name}(k):\n    await asyncio.sleep(0)\n${body("k")}\n    return k\nasync def both():\n    return await asyncio.gather(${name}(1), ${name}(2))\nprint(asyncio.run(both()))`,
    ];
    return choose(depth > 0 ? [...simple.slice(0, 2), ...nested] : simple)();
  }

  function block(scope, depth) {
    return Array.from({ length: 1 + roll(2) }, () => statement(scope, depth)).join("\n");
  }

  // One event loop inside another is an error, so some programs end with that as well.
  const ending = choose(["", "", "print(total, items)", "raise SystemExit(3)", "items[999]"]);
  return `${PRELUDE}\n${block([], 2)}\n${block([], 2)}\n${ending}\n`;
}
