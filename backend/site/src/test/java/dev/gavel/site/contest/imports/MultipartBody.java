package dev.gavel.site.contest.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.platform.web.Client;
import dev.gavel.site.platform.web.Client.Reply;
import java.io.ByteArrayOutputStream;

/** A form as Python's requests and curl write it. */
final class MultipartBody {
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();

    MultipartBody field(String name, String value) {
        return part("name=\"" + name + '"', value.getBytes(UTF_8));
    }

    MultipartBody file(String field, String name, byte[] content) {
        return part("name=\"%s\"; filename=\"%s\"".formatted(field, name), content);
    }

    Reply post(Client client, String path) {
        body.writeBytes("--7d1f0c--\r\n".getBytes(UTF_8));
        return client.send("POST", path, "multipart/form-data; boundary=7d1f0c", body.toByteArray());
    }

    private MultipartBody part(String disposition, byte[] content) {
        body.writeBytes(("--7d1f0c\r\nContent-Disposition: form-data; " + disposition + "\r\n\r\n").getBytes(UTF_8));
        body.writeBytes(content);
        body.writeBytes("\r\n".getBytes(UTF_8));
        return this;
    }
}
