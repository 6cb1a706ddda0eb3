// Runs a Game Boy Advance cartridge in mGBA, with no BIOS and no window, and prints what it logs.
//
//   run-gba ROM            until it logs "exit STATUS"
//   run-gba ROM profile    the same, and then "@ADDRESS INSTRUCTIONS CYCLES" for all that ran on a stack in IWRAM
//   run-gba ROM keys       for each line "FRAMES KEYS PICTURE" of standard input: holds those keys, a bit each, for so
//                          many frames; saves the screen as a PNG file; and prints "screen" with its pixels in hex

#include <mgba/flags.h> // First, because it decides the layout of `mCore`.

#include <mgba-util/vfs.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/core/timing.h>
#include <mgba/internal/arm/arm.h>

enum { WIDTH = 240, HEIGHT = 160, IWRAM = 0x03000000, ROM = 0x08000000 };
// Words of code that a profile covers, from the start of IWRAM and from the start of ROM.
enum { IWRAM_WORDS = 1 << 13, WORDS = IWRAM_WORDS + (1 << 20) };

static int status = -1;
static color_t screen[WIDTH * HEIGHT];

static void fail(const char *cause, const char *subject) {
    fprintf(stderr, "run-gba: %s: %s\n", cause, subject);
    exit(2);
}

static void on_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format, va_list arguments) {
    (void)logger;
    char text[512];
    vsnprintf(text, sizeof text, format, arguments);
    if (category == mLogCategoryById("gba.debug")) {
        if (status < 0 && sscanf(text, "exit %d", &status) != 1) puts(text);
    } else if (level & (mLOG_FATAL | mLOG_ERROR | mLOG_GAME_ERROR)) {
        fail("the program went wrong", text);
    }
}

static void profile(struct mCore *core) {
    static struct { uint64_t instructions, cycles; } spent[WORDS];
    const struct ARMCore *cpu = core->cpu;
    while (status < 0) {
        // Between steps, the program counter is one instruction ahead.
        uint32_t address = cpu->gprs[ARM_PC] - WORD_SIZE_ARM, before = mTimingCurrentTime(core->timing);
        uint32_t word = address >= ROM ? IWRAM_WORDS + (address - ROM) / 4 : (address - IWRAM) / 4;
        bool counts = cpu->gprs[ARM_SP] >= IWRAM && word < WORDS;
        core->step(core);
        if (counts) {
            spent[word].instructions++;
            spent[word].cycles += (uint32_t)mTimingCurrentTime(core->timing) - before;
        }
    }
    for (uint32_t word = 0; word < WORDS; word++) {
        uint32_t address = word < IWRAM_WORDS ? IWRAM + 4 * word : ROM + 4 * (word - IWRAM_WORDS);
        if (spent[word].instructions == 0) continue;
        printf("@%x %" PRIu64 " %" PRIu64 "\n", address, spent[word].instructions, spent[word].cycles);
    }
}

static void press_keys(struct mCore *core) {
    unsigned frames, keys;
    char path[256];
    while (scanf("%u %u %255s", &frames, &keys, path) == 3) {
        core->setKeys(core, keys);
        while (frames-- > 0 && status < 0) core->runFrame(core);
        if (status >= 0) fail("the program ended before", path);
        struct VFile *picture = VFileOpen(path, O_WRONLY | O_CREAT | O_TRUNC);
        if (!picture || !mCoreTakeScreenshotVF(core, picture)) fail("this cannot be written", path);
        picture->close(picture);
        printf("screen");
        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) printf(" %06x", screen[pixel] & 0xffffff);
        printf("\n");
    }
    if (!feof(stdin)) fail("a line of input is not", "FRAMES KEYS PICTURE");
}

int main(int count, char **arguments) {
    const char *mode = count == 3 ? arguments[2] : "";
    bool keys = !strcmp(mode, "keys"), profiled = !strcmp(mode, "profile");
    if (count != 2 && !keys && !profiled) fail("usage", "run-gba ROM [profile|keys]");

    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);
    struct mCore *core = mCoreFind(arguments[1]);
    if (!core || !core->init(core)) fail("this is not a cartridge", arguments[1]);
    mCoreInitConfig(core, NULL);
    core->opts.skipBios = true;
    // With no buffer, mGBA spends no time on drawing.
    if (keys) core->setVideoBuffer(core, screen, WIDTH);
    if (!mCoreLoadFile(core, arguments[1])) fail("this cannot be loaded", arguments[1]);
    core->reset(core);

    if (keys) return press_keys(core), 0;
    if (profiled) profile(core);
    while (status < 0) core->runFrame(core);
    return status;
}
