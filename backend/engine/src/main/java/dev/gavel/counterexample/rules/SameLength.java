package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputRow;
import java.util.List;
import java.util.Random;

/** Lists that no count governs are all as long, as the lines of a picture are. */
public record SameLength(InputBlock scope, List<InputBlock> blocks) implements ListRule {
    @Override
    public boolean holds(InputRow owner) {
        return lists(owner).stream().mapToInt(List::size).distinct().count() <= 1;
    }

    @Override
    public void mend(InputRow owner, Random random) {
        int length = lists(owner).get(random.nextInt(lists(owner).size())).size();
        for (InputBlock block : blocks) {
            for (InputRow holder : owner.rowsOf(block.parent())) {
                List<InputRow> list = holder.list(block);
                while (list.size() > length) list.removeLast();
                while (list.size() < length) holder.append(block);
            }
        }
    }

    public List<List<InputRow>> lists(InputRow owner) {
        return blocks.stream()
                .flatMap(block -> owner.rowsOf(block.parent()).stream().map(holder -> holder.list(block)))
                .toList();
    }
}
