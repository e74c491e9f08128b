import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Runs a program once for each request, in a new class loader so that its statics start afresh.
 * Arguments: class folder, main class, and those of the protocol in warm_host.hpp.
 */
public final class WarmHost {
  private static final int MOST_OUTPUT = 1 << 20;
  private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();

  private static volatile Case current;

  private WarmHost() {}

  /** What a program's calls of System.exit become. */
  public static void exit(int code) {
    current.end(code == 0);
    throw new Error("exited");
  }

  /** Points a class file's references to System.exit at {@link #exit}. See JVMS 4.4. */
  private static byte[] divertExit(byte[] classFile) throws IOException {
    final int utf8 = 1;
    final int classInfo = 7;
    final int methodRef = 10;
    final int[] sizeByTag = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    ByteBuffer pool = ByteBuffer.wrap(classFile);
    int count = pool.getChar(8);
    int[] starts = new int[count];
    int end = 10;
    for (int index = 1; index < count; index++) {
      int tag = classFile[end];
      starts[index] = end + 1;
      end += 1 + sizeByTag[tag] + (tag == utf8 ? pool.getChar(end + 1) : 0);
      index += sizeByTag[tag] == 8 ? 1 : 0;
    }
    IntFunction<String> nameOf = index -> {
      int text = starts[pool.getChar(starts[index])];
      return new String(classFile, text + 2, pool.getChar(text), StandardCharsets.UTF_8);
    };
    for (int start : starts) {
      if (start > 0 && classFile[start - 1] == methodRef
          && nameOf.apply(pool.getChar(start)).equals("java/lang/System")
          && nameOf.apply(pool.getChar(start + 2)).equals("exit")) {
        pool.putChar(start, (char) (count + 1));
      }
    }
    pool.putChar(8, (char) (count + 2));

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.write(classFile, 0, end);
    out.writeByte(utf8);
    out.writeUTF(WarmHost.class.getName());
    out.writeByte(classInfo);
    out.writeShort(count);
    out.write(classFile, end, classFile.length - end);
    return bytes.toByteArray();
  }

  private static final class FreshLoader extends ClassLoader {
    private final Path folder;

    FreshLoader(Path folder) {
      super(ClassLoader.getSystemClassLoader().getParent());
      this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(WarmHost.class.getName())) {
        return WarmHost.class;
      }
      byte[] bytes = CLASS_FILES.get(name);
      try {
        if (bytes == null) {
          bytes = divertExit(Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class")));
          CLASS_FILES.put(name, bytes);
        }
      } catch (IOException missing) {
        throw new ClassNotFoundException(name, missing);
      }
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  /** Ends the host on a flood, which an ordinary process then gets to judge. */
  private static final class Capture extends ByteArrayOutputStream {
    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
      if (size() > MOST_OUTPUT) {
        Runtime.getRuntime().halt(1);
      }
      super.write(bytes, offset, length);
    }
  }

  /** The threads of whichever case is running. Java 8 never frees a group, so there is one. */
  private static final ThreadGroup THREADS = new ThreadGroup("case") {
    @Override
    public void uncaughtException(Thread thread, Throwable crash) {
      current.end(false);
    }
  };

  private static final class Case {
    private final Capture printed = new Capture();
    private boolean ended;
    private byte[] answer;  // Null unless it has ended cleanly.

    /** The first ending counts: a finally block would not have run after System.exit. */
    synchronized void end(boolean clean) {
      if (!ended && clean) {
        answer = printed.toByteArray();
      }
      ended = true;
    }

    private void callMain(Path folder, String name) {
      try {
        Method main = new FreshLoader(folder).loadClass(name).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
      } catch (ReflectiveOperationException crash) {
        end(false);
      }
    }

    /** Like a JVM, it waits for every thread, so one that never ends gets the host replaced. */
    byte[] run(Path folder, String name) throws InterruptedException {
      // Set up like the real one and not flushed at the end, so a forgotten flush loses output here too.
      System.setOut(new PrintStream(new BufferedOutputStream(printed, 8192), true));
      System.setErr(new PrintStream(new Capture()));
      new Thread(THREADS, () -> callMain(folder, name), "main").start();
      for (Thread[] alive = new Thread[1]; THREADS.enumerate(alive) > 0;) {
        // A JVM would end without it, but here it would run on into the next case.
        if (alive[0].isDaemon()) {
          Runtime.getRuntime().halt(1);
        }
        alive[0].join();
      }
      end(true);
      return answer;
    }
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    boolean standard = arguments[4].equals("0");
    try (InputStream requests = standard
            ? new FileInputStream(FileDescriptor.in) : new FileInputStream("/dev/fd/" + arguments[4]);
        OutputStream replies = standard
            ? new FileOutputStream(FileDescriptor.out) : new FileOutputStream("/dev/fd/" + arguments[5])) {
      while (requests.read() >= 0) {
        byte[] answer;
        try (InputStream input = new FileInputStream(arguments[2])) {
          System.setIn(new BufferedInputStream(input));
          current = new Case();
          answer = current.run(Paths.get(arguments[0]), arguments[1]);
        }
        if (answer != null) {
          Files.write(Paths.get(arguments[3]), answer);
        }
        replies.write(answer != null ? '1' : '0');
      }
    }
  }
}
