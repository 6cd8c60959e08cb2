package dev.gavel.counterexample.rules;

import java.util.stream.IntStream;

/** Which vertices have been joined, by their numbers from 0. */
public final class VertexSets {
    private final int[] parents;

    public VertexSets(int vertices) {
        parents = IntStream.range(0, vertices).toArray();
    }

    /** The vertex that stands for this one's set. */
    public int find(int vertex) {
        int at = vertex;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Puts one's set into the other's. Returns false if they were the same. */
    public boolean join(int vertex, int into) {
        int from = find(vertex);
        parents[from] = find(into);
        return parents[from] != from;
    }
}
