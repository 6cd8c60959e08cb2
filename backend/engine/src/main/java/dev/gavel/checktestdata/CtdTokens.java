package dev.gavel.checktestdata;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A parser's place among the tokens, and how deep it is. */
final class CtdTokens {
    static final int MAX_DEPTH = 100;

    private final List<CtdToken> tokens;
    private int at;
    private int depth;

    CtdTokens(List<CtdToken> tokens) {
        this.tokens = tokens;
    }

    CtdToken peek() {
        return tokens.get(at);
    }

    CtdToken take() {
        CtdToken token = peek();
        if (at < tokens.size() - 1) at++;
        return token;
    }

    boolean sees(String symbol) {
        return peek().symbol().equals(symbol);
    }

    boolean skips(String symbol) {
        if (!sees(symbol)) return false;
        take();
        return true;
    }

    void expect(String symbol) {
        if (!skips(symbol)) throw peek().isNot('"' + symbol + '"');
    }

    /** The token after the bracket that closes the one in sight. */
    CtdToken afterBrackets() {
        int open = 0;
        for (int i = at; i < tokens.size() - 1; i++) {
            String symbol = tokens.get(i).symbol();
            if (symbol.equals("(")) open++;
            if (symbol.equals(")") && --open == 0) return tokens.get(i + 1);
        }
        return tokens.getLast();
    }

    /** All recursion goes through here, which keeps both the parser and the interpreter within the stack. */
    <T> T nested(Supplier<T> part) {
        if (++depth > MAX_DEPTH) throw peek().mistake("the program is nested more than " + MAX_DEPTH + " deep");
        T parsed = part.get();
        depth--;
        return parsed;
    }

    <T> T inBrackets(Supplier<T> part) {
        expect("(");
        T parsed = nested(part);
        expect(")");
        return parsed;
    }

    <T> List<T> commaSeparated(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        do items.add(item.get());
        while (skips(","));
        return List.copyOf(items);
    }
}
