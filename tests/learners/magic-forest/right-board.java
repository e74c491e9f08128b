import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static int R, C;
    static int[][] map;
    static boolean[][] door;

    static boolean empty(int x, int y) {
        if (y < 1 || y > C || x > R) return false;
        if (x < 1) return true;
        return map[x][y] == 0;
    }

    static int spirit(int sx, int sy) {
        int[] dx = {0, 0, 1, -1};
        int[] dy = {1, -1, 0, 0};
        boolean[][] check = new boolean[R + 1][C + 1];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.add(new int[] {sx, sy});
        check[sx][sy] = true;
        int low = sx;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            int x = now[0];
            int y = now[1];
            low = Math.max(low, x);
            for (int i = 0; i < 4; i++) {
                int nx = x + dx[i];
                int ny = y + dy[i];
                if (nx < 1 || nx > R || ny < 1 || ny > C) continue;
                if (check[nx][ny] || map[nx][ny] == 0) continue;
                // 같은 골렘이거나, 지금 출구에 서 있을 때만
                if (map[nx][ny] == map[x][y] || door[x][y]) {
                    check[nx][ny] = true;
                    q.add(new int[] {nx, ny});
                }
            }
        }
        return low;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt();
        C = sc.nextInt();
        int K = sc.nextInt();
        map = new int[R + 1][C + 1];
        door = new boolean[R + 1][C + 1];
        // board: map size=R,C from=1 marked!=0

        int sum = 0;
        for (int num = 1; num <= K; num++) {
            int x = -1;
            int y = sc.nextInt();
            int dir = sc.nextInt();

            boolean moving = true;
            while (moving) {
                boolean south = empty(x + 1, y - 1) && empty(x + 2, y) && empty(x + 1, y + 1);
                boolean west = empty(x - 1, y - 1) && empty(x, y - 2) && empty(x + 1, y - 1)
                        && empty(x + 1, y - 2) && empty(x + 2, y - 1);
                boolean east = empty(x - 1, y + 1) && empty(x, y + 2) && empty(x + 1, y + 1)
                        && empty(x + 1, y + 2) && empty(x + 2, y + 1);
                if (south) {
                    x++;
                } else if (west) {
                    x++;
                    y--;
                    dir--;
                    if (dir == -1) dir = 3;
                } else if (east) {
                    x++;
                    y++;
                    dir++;
                    if (dir == 4) dir = 0;
                } else {
                    moving = false;
                }
            }

            if (x <= 1) {
                map = new int[R + 1][C + 1];
                door = new boolean[R + 1][C + 1];
                // board: map steps=2
            } else {
                map[x][y] = num;
                map[x - 1][y] = num;
                map[x + 1][y] = num;
                map[x][y - 1] = num;
                map[x][y + 1] = num;
                if (dir == 0) door[x - 1][y] = true;
                else if (dir == 1) door[x][y + 1] = true;
                else if (dir == 2) door[x + 1][y] = true;
                else door[x][y - 1] = true;
                // board: map steps=2
                sum += spirit(x, y);
            }
        }
        System.out.println(sum);
    }
}
