// Python's files, which Emscripten keeps in JavaScript objects. This connects the standard streams, and takes a
// snapshot of all other files.

const STDIN = "/dev/stdin";
const STDOUT = "/dev/stdout";
const STDERR = "/dev/stderr";

/** @typedef {(bytes: Uint8Array) => void} Listener */
/** @typedef {(stream: object, buffer: Uint8Array, offset: number, length: number, ...rest: unknown[]) => number} Transfer */

/**
 * Replaces the standard streams with files that report what passes through them. Every way to use them, from `print` to
 * `os.write(1, …)`, then runs CPython's own code.
 * @param {Emscripten["FS"]} FS
 * @param {{ onRead: Listener, onOutput: Listener, onError: Listener, onStore: (bytes: number) => void }} listeners
 */
export function connectStreams(FS, { onRead, onOutput, onError, onStore }) {
  /** @param {string} path */
  function replace(path) {
    FS.unlink(path);
    const node = FS.create(path);
    node.stream_ops = { ...node.stream_ops };
    return node.stream_ops;
  }
  /** @type {(listener: Listener) => Transfer} */
  const writingTo = (listener) => (_stream, buffer, offset, length) => {
    listener(buffer.slice(offset, offset + length));
    return length;
  };
  replace(STDOUT).write = writingTo(onOutput);
  replace(STDERR).write = writingTo(onError);

  const input = replace(STDIN);
  const { read, write } = input;
  /** @type {Transfer} */
  input.read = (stream, buffer, offset, length, ...rest) => {
    const count = read(stream, buffer, offset, length, ...rest);
    if (length > 0) onRead(buffer.slice(offset, offset + count));
    return count;
  };

  // All ordinary files share one table of operations, so changing this scratch file's `write` changes it for all of
  // them.
  const scratch = FS.create("/tmp/scratch");
  /** @type {Transfer} */
  scratch.stream_ops.write = (stream, buffer, offset, length, ...rest) => {
    onStore(length);
    return write(stream, buffer, offset, length, ...rest);
  };
  FS.unlink("/tmp/scratch");
  openStreams(FS, "");
}

/**
 * Forgets every open file, and opens the standard streams as descriptors 0, 1 and 2.
 * @param {Emscripten["FS"]} FS
 * @param {string} input
 */
export function openStreams(FS, input) {
  FS.streams.length = 0;
  FS.writeFile(STDIN, input);
  FS.open(STDIN, "r");
  FS.open(STDOUT, "w");
  FS.open(STDERR, "w");
}

/**
 * Returns a function that puts every file and folder back as it is now.
 * @param {Emscripten["FS"]} FS
 */
export function saveFiles(FS) {
  const { currentPath, nextInode } = FS;
  const nameTable = [...FS.nameTable];
  /** @type {(() => void)[]} */
  const restorers = [];
  // Each entry of the table begins a chain of the nodes whose names have the same hash.
  for (const first of nameTable) {
    for (let node = first; node; node = node.name_next) restorers.push(saveNode(FS, node));
  }
  return () => {
    Object.assign(FS, { currentPath, nextInode, nameTable: [...nameTable] });
    for (const restore of restorers) restore();
  };
}

/**
 * @param {Emscripten["FS"]} FS
 * @param {any} node
 */
function saveNode(FS, node) {
  const fields = { ...node };
  if (FS.isFile(node.mode)) {
    const bytes = node.contents?.slice();
    return () => {
      // The standard library is one large file, so a file is copied only if it has been changed.
      const contents = node.ctime === fields.ctime ? node.contents : bytes?.slice();
      Object.assign(node, fields, { contents });
    };
  }
  const entries = { ...node.contents };
  return () => Object.assign(node, fields, { contents: { ...entries } });
}
