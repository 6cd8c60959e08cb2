package dev.gavel.language;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.blob.ByteOrderMark;
import dev.gavel.explanation.Reason;
import dev.gavel.explanation.Sentence;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program's files, named and encoded as its compiler wants them. */
final class SourceFiles {
    /** Far above any real source; it bounds what is read into memory. */
    private static final int MAX_SIZE = 16 << 20;

    private static final List<String> HEADERS = List.of("h", "hh", "hpp", "hxx", "inc");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\h+([\\w.]+)");

    private final Recipe recipe;
    private final Start start;
    private final BlobStore store;
    private final Map<String, Bundle.File> files = new HashMap<>();
    private final Map<String, String> sources = new TreeMap<>();

    private SourceFiles(Recipe recipe, Start start, BlobStore store) {
        this.recipe = recipe;
        this.start = start;
        this.store = store;
    }

    static SourceFiles arrange(Language language, Bundle given, Start start, BlobStore store) throws BuildRejection {
        Recipe recipe = language.recipe();
        SourceFiles arranged = new SourceFiles(recipe, start, store);
        for (var entry : given.files().entrySet()) {
            String path = entry.getKey();
            // A lone file is the source whatever it is called.
            if (given.files().size() == 1 && !language.extensions().contains(FileNames.extension(path))) {
                path = recipe.fileName();
            }
            if (language.isSourceFile(path)) arranged.addSource(path, entry.getValue());
            else arranged.files.put(path, entry.getValue());
        }
        if (arranged.sources.isEmpty()) {
            throw new BuildRejection(
                    Reason.NO_SOURCE.with(language.name(), "." + String.join("\n.", language.extensions())));
        }
        return arranged;
    }

    private void addSource(String given, Bundle.File file) throws BuildRejection {
        if (file.blob().size() > MAX_SIZE) {
            throw new BuildRejection(Reason.SOURCE_FILE_LIMIT.with(given, MAX_SIZE));
        }
        Bundle.File cleaned = new Bundle.File(ByteOrderMark.strip(file.blob(), store), file.executable());
        byte[] bytes = store.head(cleaned.blob(), MAX_SIZE);
        BuildRejection.ifWide(given, bytes);
        String text = new String(bytes, StandardCharsets.UTF_8);
        String path = recipe.entry() == Recipe.Entry.JAVA_CLASS ? javaPath(given, text) : given;
        if (files.put(path, cleaned) != null) {
            throw new BuildRejection(Reason.SAME_CLASS_TWICE.with(path, given));
        }
        sources.put(path, text);
    }

    /** A compact source file's class is named after the file, so that name must be an identifier. */
    private static String javaPath(String given, String text) {
        String name = JavaSource.publicType(text).orElseGet(() -> JavaSource.asFileName(FileNames.stem(given)));
        String path = FileNames.folder(given) + name + ".java";
        return Bundle.isValidPath(path) ? path : given;
    }

    Bundle files() {
        return new Bundle(files);
    }

    /** The same files for a compiler of any processor. It is asked whether it is an x86 only if that matters. */
    Bundle filesFor(BooleanSupplier isX86) {
        if (!recipe.dropsX86Targets()) return files();
        Map<String, String> changed = new HashMap<>();
        files.forEach((path, file) -> {
            boolean isCode = sources.containsKey(path) || HEADERS.contains(FileNames.extension(path));
            if (!isCode || file.blob().size() > MAX_SIZE) return;
            // Latin-1 keeps every byte as it is.
            String text = new String(store.head(file.blob(), MAX_SIZE), StandardCharsets.ISO_8859_1);
            String portable = CSource.withoutX86Targets(text);
            if (!portable.equals(text)) changed.put(path, portable);
        });
        if (changed.isEmpty() || isX86.getAsBoolean()) return files();
        Map<String, Bundle.File> all = new HashMap<>(files);
        changed.forEach((path, text) ->
                all.put(path, new Bundle.File(store.put(text.getBytes(StandardCharsets.ISO_8859_1)), false)));
        return new Bundle(all);
    }

    /** The text of the source file, if there is just one. */
    Optional<String> onlySource() {
        return sources.size() == 1 ? sources.values().stream().findFirst() : Optional.empty();
    }

    List<String> arguments() {
        return sources.keySet().stream().map(SourceFiles::asArgument).toList();
    }

    /** Keeps a name such as {@code -o.c} or {@code @x.java} from being read as an option. */
    static String asArgument(String path) {
        return path.isEmpty() || Character.isLetterOrDigit(path.charAt(0)) ? path : "./" + path;
    }

    /** The file to start. An interpreter's own check lets bytes pass in comments that it then refuses to run. */
    String entry() throws BuildRejection {
        String entry = new EntryFileFinder(recipe, sources).find(start);
        boolean declared = !recipe.encodingPattern().isEmpty()
                && Pattern.compile(recipe.encodingPattern())
                        .matcher(sources.getOrDefault(entry, ""))
                        .find();
        if (recipe.encoding().isEmpty() || declared) return entry;
        Reason reason = recipe.encodingPattern().isEmpty() ? Reason.WRONG_ENCODING : Reason.UNDECLARED_ENCODING;
        Optional<Sentence> fault = faultIn(entry, Charset.forName(recipe.encoding()), reason);
        if (fault.isEmpty()) return entry;
        throw new BuildRejection(fault.get());
    }

    /** The class that the file to start is named after, if the caller chose that file. */
    Optional<String> startClass() {
        if (!(start instanceof Start.At(String path))) return Optional.empty();
        Matcher declaration = PACKAGE.matcher(sources.getOrDefault(path, ""));
        return Optional.of((declaration.find() ? declaration.group(1) + "." : "") + FileNames.stem(path));
    }

    /** What may have made a build fail, and what compilers have only obscure words for. */
    Optional<Sentence> encodingFault() {
        return ByteOrderMark.tooWide(files(), store)
                .or(() -> sources.keySet().stream()
                        .flatMap(path -> faultIn(path, StandardCharsets.UTF_8, Reason.WRONG_ENCODING).stream())
                        .findFirst());
    }

    private Optional<Sentence> faultIn(String path, Charset charset, Reason reason) {
        Blob content = Objects.requireNonNull(files.get(path)).blob();
        String text = new String(store.head(content, MAX_SIZE), charset);
        if (Blob.of(text.getBytes(charset)).equals(content)) return Optional.empty();
        long line = text.substring(0, text.indexOf('\uFFFD') + 1).lines().count();
        return Optional.of(reason.with(line, path, charset));
    }
}
