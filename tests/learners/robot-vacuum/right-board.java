import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int x = sc.nextInt();
        int y = sc.nextInt();
        int dir = sc.nextInt();
        int[][] wall = new int[n][m];
        boolean[][] cleaned = new boolean[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                wall[i][j] = sc.nextInt();
            }
        }
        // 북 동 남 서
        int[] dx = {-1, 0, 1, 0};
        int[] dy = {0, 1, 0, -1};
        // board: cleaned size=n,m marked!=0 changes steps=?

        cleaned[x][y] = true;
        // board: cleaned
        while (true) {
            boolean moved = false;
            for (int k = 0; k < 4; k++) {
                dir = dir - 1;
                if (dir < 0) dir = 3;
                int nx = x + dx[dir];
                int ny = y + dy[dir];
                if (wall[nx][ny] == 0 && !cleaned[nx][ny]) {
                    cleaned[nx][ny] = true;
                    // board: cleaned
                    x = nx;
                    y = ny;
                    moved = true;
                    break;
                }
            }
            if (moved) continue;
            // 네 방향 다 못 가면 뒤로
            x -= dx[dir];
            y -= dy[dir];
            if (wall[x][y] == 1) break;
        }

        int result = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (cleaned[i][j]) result++;
            }
        }
        System.out.println(result);
    }
}
