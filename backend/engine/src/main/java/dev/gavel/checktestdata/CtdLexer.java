package dev.gavel.checktestdata;

import dev.gavel.blob.ByteOrderMark;
import dev.gavel.checktestdata.CtdToken.Kind;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a program into tokens. */
final class CtdLexer {
    private static final Pattern BLANK = Pattern.compile("[ \t\r\n]+|#[^\n]*");
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9]*");
    private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]*)?([eE][+-]?[0-9]+)?");
    private static final Pattern OCTAL = Pattern.compile("[0-7]{1,3}");

    /** Keywords need no space between them. Any other word in capitals is left for the parser to name. */
    private static final Pattern SYMBOL = Pattern.compile("ISEOF|MATCH|UNIQUE|INARRAY|STRLEN|SPACE|NEWLINE|EOF|INT"
            + "|FLOATP?|STRING|REGEX|ASSERT|SET|UNSET|REPI?|WHILEI?|IF|ELSE|END|FIXED|SCIENTIFIC|[A-Z]+"
            + "|&&|\\|\\||[<>=!]=?|[-+*/%^(),\\[\\]]");

    private final String source;
    private final Matcher matcher;
    private int at;
    private int line = 1;
    private int column = 1;

    private CtdLexer(String source) {
        this.source = source;
        this.matcher = BLANK.matcher(source);
    }

    /** The last one is {@link Kind#END_OF_PROGRAM}. */
    static List<CtdToken> tokens(byte[] program) {
        ByteOrderMark.objection("The program", program).ifPresent(objection -> {
            throw new CtdSyntaxException(objection);
        });
        String source =
                new String(program, StandardCharsets.ISO_8859_1).substring(ByteOrderMark.begins(program) ? 3 : 0);
        // A string may span lines, and must mean the same whichever editor saved it.
        CtdLexer lexer = new CtdLexer(source.replace("\r\n", "\n"));
        List<CtdToken> tokens = new ArrayList<>();
        do tokens.add(lexer.next());
        while (tokens.getLast().kind() != Kind.END_OF_PROGRAM);
        return tokens;
    }

    private CtdToken next() {
        while (sees(BLANK)) moveTo(matcher.end());
        if (at == source.length()) return new CtdToken(Kind.END_OF_PROGRAM, "", line, column);
        if (source.charAt(at) == '"') return string();
        if (sees(SYMBOL)) return matched(Kind.SYMBOL);
        if (sees(NAME)) return matched(Kind.NAME);
        if (sees(NUMBER)) return matched(Kind.NUMBER);
        var stray = new CtdValue.Text(new byte[] {(byte) source.charAt(at)}, 0, 1);
        throw new CtdSyntaxException(line, column, stray.shown() + " has no meaning here");
    }

    private CtdToken matched(Kind kind) {
        CtdToken token = new CtdToken(kind, matcher.group(), line, column);
        moveTo(matcher.end());
        return token;
    }

    private CtdToken string() {
        int firstLine = line;
        int firstColumn = column;
        StringBuilder text = new StringBuilder();
        take();
        while (at < source.length()) {
            char c = take();
            if (c == '"') return new CtdToken(Kind.STRING, text.toString(), firstLine, firstColumn);
            if (c == '\\' && at < source.length()) text.append(escape());
            else text.append(c);
        }
        throw new CtdSyntaxException(firstLine, firstColumn, "this string has no closing quote");
    }

    private String escape() {
        if (sees(OCTAL)) {
            int code = Integer.parseInt(matcher.group(), 8);
            if (code > 0xFF) throw new CtdSyntaxException(line, column - 1, "an octal escape ends at \\377");
            moveTo(matcher.end());
            return Character.toString(code);
        }
        char c = take();
        return switch (c) {
            case 'n' -> "\n";
            case 't' -> "\t";
            case 'r' -> "\r";
            case 'b' -> "\b";
            case 'f' -> "\f";
            case '"', '\\' -> String.valueOf(c);
            case '\n' -> "";
            default -> "\\" + c;
        };
    }

    private boolean sees(Pattern pattern) {
        return matcher.usePattern(pattern).region(at, source.length()).lookingAt();
    }

    private void moveTo(int end) {
        while (at < end) take();
    }

    private char take() {
        char c = source.charAt(at++);
        if (c == '\n') line++;
        column = c == '\n' ? 1 : column + 1;
        return c;
    }
}
