// Reads the 8-bit RGB and RGBA PNGs that Chromium writes.
import assert from 'node:assert/strict';
import zlib from 'node:zlib';

function paeth(left, up, corner) {
  const [a, b, c] = [left, up, corner].map((one) => Math.abs(left + up - corner - one));
  return a <= b && a <= c ? left : b <= c ? up : corner;
}

/** Gives {width, height, at(x, y)}, where a colour reads like "255,0,0". */
export function readPng(bytes) {
  assert.equal(bytes.toString('latin1', 1, 4), 'PNG');
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  const step = bytes[25] === 6 ? 4 : 3;
  const parts = [];
  for (let at = 8; at < bytes.length; at += bytes.readUInt32BE(at) + 12) {
    if (bytes.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  const data = zlib.inflateSync(Buffer.concat(parts));
  const stride = width * step + 1;
  for (let row = 0; row < data.length; row += stride) {
    const filter = data[row];
    for (let i = row + 1; filter && i < row + stride; i++) {
      const left = i - row > step ? data[i - step] : 0;
      const up = row ? data[i - stride] : 0;
      const corner = row && i - row > step ? data[i - stride - step] : 0;
      data[i] += filter === 1 ? left : filter === 2 ? up : filter === 3 ? (left + up) >> 1 : paeth(left, up, corner);
    }
  }
  const at = (x, y) =>
    data
      .subarray(y * stride + 1 + x * step)
      .subarray(0, 3)
      .join();
  return { width, height, at };
}
