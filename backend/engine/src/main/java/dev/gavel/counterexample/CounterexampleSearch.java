package dev.gavel.counterexample;

import dev.gavel.language.Source;
import dev.gavel.language.Toolchains;
import dev.gavel.verify.SlotProvider;
import java.util.function.Consumer;

/**
 * Searches for small failing inputs of one problem, for one program after another. The problem's blobs and the
 * programs' files must be in the sandboxes' cache. It asks for a slot for each input that it tries.
 */
public final class CounterexampleSearch {
    public CounterexampleSearch(Toolchains toolchains, SlotProvider slots, ProblemToSearch problem) {}

    /** @param progress is called after every input, and may throw to stop the search */
    public SearchResult search(Source program, SearchOptions options, Consumer<SearchProgress> progress) {
        throw new UnsupportedOperationException();
    }
}
