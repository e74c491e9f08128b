import java.io.*;
import java.util.*;

public class Main {
    static int[][] board = new int[101][101];
    static int[] dx = {1, 0, -1, 0};
    static int[] dy = {0, -1, 0, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        // board: board first=-1 marked!=0
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            int g = Integer.parseInt(st.nextToken());
            draw(x, y, d, g, i + 1);
        }

        int answer = 0;
        for (int i = 1; i <= 100; i++) {
            for (int j = 1; j <= 100; j++) {
                if (board[i][j] == 0 || board[i - 1][j] == 0) continue;
                if (board[i][j - 1] == 0 || board[i - 1][j - 1] == 0) continue;
                answer++;
            }
        }
        System.out.println(answer);
    }

    // 끝점을 기준으로 좌표를 직접 회전, 칸에는 커브 번호를 적음
    static void draw(int x, int y, int d, int g, int num) {
        ArrayList<int[]> points = new ArrayList<>();
        points.add(new int[] {x, y});
        points.add(new int[] {x + dx[d], y + dy[d]});
        board[y][x] = num;
        board[y + dy[d]][x + dx[d]] = num;
        // board: board
        while (g > 0) {
            int[] end = points.get(points.size() - 1);
            for (int k = points.size() - 2; k >= 0; k--) {
                int[] p = points.get(k);
                int nx = end[0] - (p[1] - end[1]);
                int ny = end[1] + (p[0] - end[0]);
                board[ny][nx] = num;
                points.add(new int[] {nx, ny});
            }
            g--;
            // board: board
        }
    }
}
