package dev.gavel.site.account.twostep;

import io.nayuki.qrcodegen.QrCode;

/**
 * A QR code for an inline SVG.
 *
 * @param side in modules, with the blank border that readers need
 * @param path the dark modules
 */
record QrImage(int side, String path) {
    private static final int BORDER = 4;

    static QrImage of(String text) {
        QrCode code = QrCode.encodeText(text, QrCode.Ecc.LOW);
        var path = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                if (!code.getModule(x, y)) continue;
                path.append('M')
                        .append(x + BORDER)
                        .append(' ')
                        .append(y + BORDER)
                        .append("h1v1h-1z");
            }
        }
        return new QrImage(code.size + 2 * BORDER, path.toString());
    }
}
