# Writes the file INPUT to the C source OUTPUT, as the Span SYMBOL.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
file(WRITE ${OUTPUT} "#include \"base/bytes.h\"
static const char DATA[] = \"${escaped}\";
const Span ${SYMBOL} = {DATA, sizeof DATA - 1};
")
