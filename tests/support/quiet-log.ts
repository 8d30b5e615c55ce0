// Tests provoke refusals and failures on purpose, and the server's log would report each.
for (const stream of [process.stdout, process.stderr]) {
  const write = stream.write.bind(stream);
  stream.write = (text, ...rest) => String(text).startsWith('{"time":') || write(text, ...rest);
}
