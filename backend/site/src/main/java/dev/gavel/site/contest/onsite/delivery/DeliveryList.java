package dev.gavel.site.contest.onsite.delivery;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The part of a contest's items that one page is sent.
 *
 * @param open how many unfinished items pass the filter, shown or not
 * @param finished likewise
 */
record DeliveryList(List<DeliveryItem> items, int open, int finished) {
    static final int MOST_SHOWN = 100;

    /** A page that has these rows keeps them for a while, so that a slip can be undone. */
    private static final int JUST_FINISHED = 20;

    /** The viewer's own first, whatever the filter; then the urgent, and the rest in the order given. */
    static DeliveryList of(List<? extends DeliveryItem> all, DeskFilter filter, boolean showFinished, long accountId) {
        List<DeliveryItem> own = new ArrayList<>();
        List<DeliveryItem> open = new ArrayList<>();
        List<DeliveryItem> finished = new ArrayList<>();
        for (DeliveryItem item : all) {
            if (!item.finished() && item.belongsTo(accountId)) own.add(item);
            else if (filter.matches(item.desk())) (item.finished() ? finished : open).add(item);
        }
        Stream<DeliveryItem> latest = finished.stream()
                .sorted(Comparator.comparing(DeliveryItem::changedAt).reversed());
        Stream<DeliveryItem> shown = showFinished
                ? latest.limit(MOST_SHOWN)
                : Stream.concat(
                        Stream.concat(own.stream(), open.stream().sorted(Comparator.comparing(it -> !it.urgent())))
                                .limit(MOST_SHOWN),
                        latest.limit(JUST_FINISHED));
        return new DeliveryList(shown.toList(), own.size() + open.size(), finished.size());
    }
}
