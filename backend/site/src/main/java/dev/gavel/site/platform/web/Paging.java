package dev.gavel.site.platform.web;

import dev.gavel.site.platform.translation.Messages;
import java.util.List;

/** Which part of a list was asked for. Pages count from one; numbers out of range are refused with 400. */
public record Paging(int page, int size) {
    public static final int MAX_SIZE = 200;
    private static final int MAX_PAGE = 1_000_000;

    public Paging {
        if (page < 1 || page > MAX_PAGE) {
            throw RefusedException.invalid(Messages.text("pager.page-range", String.valueOf(MAX_PAGE)));
        }
        if (size < 1 || size > MAX_SIZE) {
            throw RefusedException.invalid(Messages.text("pager.size-range", String.valueOf(MAX_SIZE)));
        }
    }

    public long offset() {
        return (page - 1L) * size;
    }

    /** This page of a list of known length. */
    public <T> Paged<T> of(List<T> items, long total) {
        return new Paged<>(items, page, size, total, offset() + size < total);
    }

    /** This page of a list that is in memory. */
    public <T> Paged<T> slice(List<T> all) {
        int from = (int) Math.min(offset(), all.size());
        return of(all.subList(from, Math.min(from + size, all.size())), all.size());
    }

    /** This page of a list too long to count: fetch {@code size() + 1} rows, and the extra one shows there is more. */
    public <T> Paged<T> ofUncounted(List<T> rows) {
        return new Paged<>(rows.subList(0, Math.min(size, rows.size())), page, size, null, rows.size() > size);
    }
}
