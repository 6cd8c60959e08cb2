package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A list has each vertex's parent, and all lead to one root. The root is left out of the list, or has a mark for
 * its parent.
 *
 * @param first the number of the first vertex
 * @param ownRoot whether that mark is the root itself, and not the number before the first
 */
record ParentsOfATree(InputField vertices, InputField parent, int first, boolean ownRoot) implements ListRule {
    @Override
    public InputBlock scope() {
        return vertices.block();
    }

    @Override
    public boolean holds(InputRow owner) {
        List<InputRow> rows = owner.list(parent.block());
        long size = owner.get(vertices);
        if (size != rows.size() && size != rows.size() + 1) return false;
        VertexSets sets = new VertexSets((int) size);
        long joins = 0;
        for (int place = 0; place < rows.size(); place++) {
            long above = rows.get(place).get(parent) - first;
            int vertex = (int) (place + size - rows.size());
            if (above == (ownRoot ? vertex : -1)) continue;
            if (above < 0 || above >= size || !sets.join(vertex, (int) above)) return false;
            joins++;
        }
        return joins >= size - 1;
    }

    @Override
    public void mend(InputRow owner, Random random) {
        List<InputRow> rows = new ArrayList<>(owner.list(parent.block()));
        if (rows.isEmpty()) return;
        Collections.shuffle(rows, random);
        int skipped = owner.get(vertices) > rows.size() ? 1 : 0;

        if (skipped == 0)
            rows.getFirst().set(parent, ownRoot ? first + rows.getFirst().index() : first - 1);
        for (int i = 1 - skipped; i < rows.size(); i++) {
            int above = random.nextInt(-skipped, i);
            rows.get(i)
                    .set(
                            parent,
                            above < 0
                                    ? first
                                    : first + skipped + rows.get(above).index());
        }
    }
}
