package dev.gavel.site.contest.imports.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.contest.affiliation.OrganizationImage;
import dev.gavel.site.platform.branding.Logo;
import dev.gavel.site.platform.web.RefusedException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads an organization's logo or flag. Its format and size are told by its contents, never by its name. */
public final class ImageFile {
    private static final Pattern PATH =
            Pattern.compile("(?i)(?:.*/)?organizations/([^/]+)/((logo|country_flag)[\\w.-]{0,60}\\.(?:png|jpe?g|svg))");
    private static final Pattern SVG_SIZE = Pattern.compile(
            "viewBox\\s*=\\s*[\"']\\s*[-\\d.]+[\\s,]+[-\\d.]+[\\s,]+([1-9]\\d{0,4})[\\d.]*[\\s,]+([1-9]\\d{0,4})");

    /** For a drawing that states none. It can be shown at any size. */
    private static final int USUAL_SIZE = 64;

    private ImageFile() {}

    public static boolean isOne(String path) {
        return PATH.matcher(path).matches() && !("/" + path).contains("/other-systems/");
    }

    /** Nothing unless it is a PNG, JPEG or SVG image that is small enough. */
    public static Optional<OrganizationImage> read(String path, byte[] content) {
        Matcher name = PATH.matcher(path);
        if (!name.matches()) return Optional.empty();
        var kind = name.group(3).equalsIgnoreCase("logo") ? OrganizationImage.Kind.LOGO : OrganizationImage.Kind.FLAG;
        try {
            String type = Logo.of(content).mediaType();
            return Optional.ofNullable(
                            switch (type) {
                                case "image/svg+xml" -> drawingSize(content);
                                case "image/png", "image/jpeg" -> pixelSize(type, content);
                                default -> null;
                            })
                    .map(size -> new OrganizationImage(
                            name.group(1), kind, name.group(2), type, size.width(), size.height()));
        } catch (RefusedException | IOException _) {
            return Optional.empty();
        }
    }

    private record Size(int width, int height) {}

    private static Size drawingSize(byte[] content) {
        Matcher box = SVG_SIZE.matcher(new String(content, UTF_8));
        return box.find()
                ? new Size(Integer.parseInt(box.group(1)), Integer.parseInt(box.group(2)))
                : new Size(USUAL_SIZE, USUAL_SIZE);
    }

    /** Reads the header, and decodes no pixels. */
    private static Size pixelSize(String type, byte[] content) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByMIMEType(type).next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
            reader.setInput(in, true, true);
            return new Size(reader.getWidth(0), reader.getHeight(0));
        } finally {
            reader.dispose();
        }
    }
}
