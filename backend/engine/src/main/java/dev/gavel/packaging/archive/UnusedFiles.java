package dev.gavel.packaging.archive;

import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The files of a package that no part of the problem was made from. */
public final class UnusedFiles {
    private static final int NAMED_OF_A_KIND = 3;
    private static final int MAX_ITEMS = 200;

    private UnusedFiles() {}

    public static List<PackageFile> in(PackageFolder root) {
        return root.allFiles().filter(file -> !file.content().isUsed()).toList();
    }

    public static Bundle keep(List<PackageFile> files, BlobStore store) {
        return new Bundle(files.stream().collect(Collectors.toMap(PackageFile::path, file -> file.store(store))));
    }

    /** Names them all, with a pattern and a count for many of one kind in one folder. */
    public static String sentence(List<String> paths) {
        Map<String, List<String>> byKind = paths.stream()
                .sorted()
                .collect(Collectors.groupingBy(
                        path -> path.replaceFirst("[^/]*?(\\.[^./]*)?$", "*$1"),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<String> items = new ArrayList<>();
        byKind.forEach((kind, some) ->
                items.addAll(some.size() > NAMED_OF_A_KIND ? List.of(kind + " (" + some.size() + " files)") : some));
        String more = items.size() > MAX_ITEMS ? " and " + (items.size() - MAX_ITEMS) + " more" : "";
        return items.stream()
                .limit(MAX_ITEMS)
                .collect(Collectors.joining(", ", "Files that are not imported: ", more + "."));
    }
}
