#!/usr/bin/env python3
"""Prints the table behind src/base/charset.h, from Python's own codecs."""

# Each is Python's name for the widest form of an encoding, and then its other names.
MULTI_BYTE = ["gb18030 gbk gb2312 cp936 windows936 euccn", "cp950 big5 windows950", "cp949 euckr uhc windows949",
              "cp932 shiftjis sjis windows31j windows932", "euc_jp"]
SINGLE_BYTE = [f"cp{n} windows{n}" for n in [874, *range(1250, 1259)]] + [f"cp{n} ibm{n}" for n in [437, 850, 852, 866]] \
    + [f"iso8859_{n}" for n in [3, 4, 5, 6, 7, 8, 9, 13, 16]] \
    + ["iso8859_1 latin1", "iso8859_2 latin2", "iso8859_15 latin9", "koi8_r", "koi8_u", "mac_roman macintosh"]


def array(codec: str, codes: list[bytes]) -> str:
    """A C array of the character that each code stands for."""
    texts = ((code.decode(codec, "replace"), code) for code in codes)
    points = (ord(text) if len(text) == 1 and (text != "\ufffd" or len(code) == 4) else 0 for text, code in texts)
    return "(const guint16[]){" + ",".join(map(str, points)) + "}"


def main() -> None:
    firsts, digits = range(0x81, 0xFF), range(0x30, 0x3A)
    singles = [bytes([a]) for a in range(0x80, 0x100)]
    pairs = [bytes([a, b]) for a in firsts for b in range(0x40, 0xFF)]
    quads = [bytes([a, b, c, d]) for a in range(0x81, 0x85) for b in digits for c in firsts for d in digits][:39420]
    print('#include "base/charset.h"\nconst Charset charset_table[] = {')
    for names in MULTI_BYTE + SINGLE_BYTE:
        codec = names.split()[0]
        tables = [singles] + [pairs] * (names in MULTI_BYTE) + [quads] * (codec == "gb18030")
        print(f'{{"{names.replace("_", "")}",', ",\n".join(array(codec, codes) for codes in tables), "},")
    print("{0}};")


main()
