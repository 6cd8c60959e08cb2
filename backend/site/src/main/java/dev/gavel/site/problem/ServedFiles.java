package dev.gavel.site.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.site.platform.web.Assets;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.InputStreamResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;

/**
 * Serves a problem's files, which are a stranger's. Only a statement's images and PDFs get their own type; the
 * rest are downloads of no type, which no page can load as a script or a style. An SVG opened by itself is in a sandbox,
 * with no scripts and not our origin.
 */
@Component
public class ServedFiles {
    // Browsers show a PDF in a viewer of another origin, and some refuse to start that in a sandbox.
    private static final String PDF_POLICY = "script-src 'none'; frame-ancestors 'none'";
    private static final MediaType DOWNLOAD = MediaType.APPLICATION_OCTET_STREAM;

    private final BlobStore blobs;

    ServedFiles(BlobStore blobs) {
        this.blobs = blobs;
    }

    /** A file of a statement. */
    public ResponseEntity<Resource> shown(Blob file, String path) {
        MediaType type = MediaTypeFactory.getMediaType(path)
                .filter(it -> it.getType().equals("image") || it.equals(MediaType.APPLICATION_PDF))
                .orElse(DOWNLOAD);
        return serve(file, type, path);
    }

    public ResponseEntity<Resource> download(Blob file, String path) {
        return serve(file, DOWNLOAD, path);
    }

    ResponseEntity<Resource> download(byte[] content, String path) {
        return headers(Blob.of(content), DOWNLOAD, path).body(new ByteArrayResource(content));
    }

    private ResponseEntity<Resource> serve(Blob file, MediaType type, String path) {
        return headers(file, type, path).body(new InputStreamResource(() -> blobs.open(file)));
    }

    private static ResponseEntity.BodyBuilder headers(Blob blob, MediaType type, String path) {
        var disposition = type.equals(DOWNLOAD) ? ContentDisposition.attachment() : ContentDisposition.inline();
        String policy = type.equals(MediaType.APPLICATION_PDF) ? PDF_POLICY : Assets.UPLOAD_POLICY;
        return ResponseEntity.ok()
                .contentType(type)
                .contentLength(blob.size())
                .eTag(blob.sha256())
                // Asked for each time, since the problem may have been hidden or revised.
                .cacheControl(CacheControl.noCache().cachePrivate())
                .header("Content-Security-Policy", policy)
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        disposition.filename(downloadName(path), UTF_8).build().toString());
    }

    /** Leaves out what could end a header, name a folder, or turn the text around to hide an extension. */
    private static String downloadName(String path) {
        return path.substring(path.lastIndexOf('/') + 1).replaceAll("[^\\p{L}\\p{M}\\p{N} ._+()-]|^[. -]", "_");
    }
}
