package dev.gavel.site.platform.branding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gavel.site.platform.web.RefusedException;
import java.io.ByteArrayInputStream;
import java.util.Locale;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/** An uploaded image. Its format is told by its contents, never by its name. Equal contents make equal logos. */
public final class Logo {
    public static final int MAX_BYTES = 512 << 10;

    private static final QName SVG_ROOT = new QName("http://www.w3.org/2000/svg", "svg");

    /** Stored by name. */
    enum Format {
        PNG("png"),
        JPEG("jpeg"),
        GIF("gif"),
        WEBP("webp"),
        SVG("svg+xml");

        private final String subtype;

        Format(String subtype) {
            this.subtype = subtype;
        }

        MediaType type() {
            return new MediaType("image", subtype);
        }
    }

    private final byte[] content;
    private final Format format;
    private final String fileName;

    Logo(byte[] content, Format format) {
        this.content = content;
        this.format = format;
        this.fileName = DigestUtils.sha256Hex(content) + "." + format.name().toLowerCase(Locale.ROOT);
    }

    /** Refuses, at the field {@code logo}, a file that is too large or is no image. */
    public static Logo of(byte[] content) {
        if (content.length > MAX_BYTES) {
            throw RefusedException.invalidField("logo", "A logo may be at most " + (MAX_BYTES >> 10) + " KiB.");
        }
        return new Logo(content.clone(), formatOf(content));
    }

    private static Format formatOf(byte[] content) {
        String start = new String(content, 0, Math.min(content.length, 12), ISO_8859_1);
        if (start.startsWith("\u0089PNG\r\n\u001a\n")) return Format.PNG;
        if (start.startsWith("\u00ff\u00d8\u00ff")) return Format.JPEG;
        if (start.startsWith("GIF87a") || start.startsWith("GIF89a")) return Format.GIF;
        if (start.startsWith("RIFF") && start.startsWith("WEBP", 8)) return Format.WEBP;
        if (isSvg(content)) return Format.SVG;
        throw RefusedException.invalidField("logo", "A logo must be a PNG, JPEG, GIF, WebP or SVG image.");
    }

    /** Reads no DTD, so the file can neither name another nor grow by entities. */
    private static boolean isSvg(byte[] content) {
        XMLInputFactory parsers = XMLInputFactory.newDefaultFactory();
        parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        parsers.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            XMLStreamReader xml = parsers.createXMLStreamReader(new ByteArrayInputStream(content));
            QName root = null;
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT && root == null) root = xml.getName();
            }
            return SVG_ROOT.equals(root);
        } catch (XMLStreamException _) {
            return false;
        }
    }

    public String path() {
        return BrandingAssetController.LOGOS + fileName;
    }

    public String mediaType() {
        return format.type().toString();
    }

    String fileName() {
        return fileName;
    }

    Format format() {
        return format;
    }

    byte[] content() {
        return content;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Logo logo && fileName.equals(logo.fileName);
    }

    @Override
    public int hashCode() {
        return fileName.hashCode();
    }
}
