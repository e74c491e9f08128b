import java.util.*;

public class Main {
    static int n;
    static boolean[][] apple;
    static boolean[][] body;
    static HashMap<Integer, String> turns = new HashMap<>();
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    static class Point {
        int r, c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        apple = new boolean[n][n];
        body = new boolean[n][n];
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int r = sc.nextInt() - 1;
            int c = sc.nextInt() - 1;
            apple[r][c] = true;
        }
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            int x = sc.nextInt();
            turns.put(x, sc.next());
        }
        System.out.println(play());
    }

    static int play() {
        Queue<Point> q = new LinkedList<>();
        int r = 0, c = 0, d = 1;
        int time = 0;
        q.add(new Point(r, c));
        body[r][c] = true;
        while (true) {
            // board: body size=n,n marked!=0
            time++;
            r += dr[d];
            c += dc[d];
            // 벽이나 몸에 부딪히면 끝
            if (r < 0 || c < 0 || r >= n || c >= n || body[r][c]) {
                return time;
            }
            body[r][c] = true;
            q.add(new Point(r, c));
            if (apple[r][c]) {
                apple[r][c] = false;
            } else {
                Point tail = q.poll();
                body[tail.r][tail.c] = false;
            }
            if (turns.containsKey(time)) {
                if (turns.get(time).equals("D")) {
                    d++;
                    if (d == 4) d = 0;
                } else {
                    d--;
                    if (d == -1) d = 3;
                }
            }
        }
    }
}
